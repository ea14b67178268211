language-name = 繁體中文
number-thousands = ,
number-decimal-mark = .
number-percent = %
list-separator = 、
