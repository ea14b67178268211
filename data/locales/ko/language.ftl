# What the language calls itself, and how it writes numbers and lists.
language-name = 한국어
number-thousands = ,
number-decimal-mark = .
number-percent = %
list-separator = {", "}
