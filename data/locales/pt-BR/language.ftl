language-name = Português (Brasil)
number-thousands = .
number-decimal-mark = ,
number-percent = %
list-separator = {", "}
