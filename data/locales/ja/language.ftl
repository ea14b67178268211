language-name = 日本語
number-thousands = ,
number-decimal-mark = .
number-percent = %
list-separator = 、
