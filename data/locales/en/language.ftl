# What the language calls itself, and how it writes numbers and lists.
language-name = English
number-thousands = ,
number-decimal-mark = .
number-percent = %
list-separator = {", "}
