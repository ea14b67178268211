language-name = 简体中文
number-thousands = ,
number-decimal-mark = .
number-percent = %
list-separator = 、
