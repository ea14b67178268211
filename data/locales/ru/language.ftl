language-name = Русский
number-thousands = {"\u00A0"}
number-decimal-mark = ,
number-percent = %
list-separator = {", "}
