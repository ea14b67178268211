language-name = Deutsch
number-thousands = .
number-decimal-mark = ,
number-percent = %
list-separator = {", "}
