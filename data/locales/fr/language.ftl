# What the language calls itself, and how it writes numbers and lists.
language-name = Français
number-thousands = {"\u00A0"}
number-decimal-mark = ,
number-percent = %
list-separator = {", "}
