fn main() -> std::process::ExitCode {
    theorycrab::main()
}
