# How the language is written. Another language gives only the settings in which it differs.

# Tooltips, as regular expressions. The rules apply to a glossary name that has one of these
# letters; any other name, such as "Adam" on a Korean page, follows the rules of this file.
letters: '[A-Za-z]'
# What must hold just before a name: here, that it starts a word and is not "non-convex".
before_term: '(?<![A-Za-z-])'
# What is marked with it, and what must hold just after.
after_term: '[sS]?(?![A-Za-z-])'
# Whether writers differ on where the spaces in a name go.
loose_spacing: no

# One character that must not start a line after a formula.
clinging: '[,.;:?)]'
# What ends a lead-in such as "week 1:", and is dropped from a heading.
colon: ':'

# Search, as words with spaces between. A query's fillers are ignored.
fillers: >-
  a about am an and andrew are at be between by can could coursera did difference do does doing explain
  explained for from get getting has have how i if in intuitively is it its keep keeps me mean
  means meaning my need ng of on or s should so t that the there this to use using versus vs was
  we what when where which why will with would you
# What may be attached to a word without changing what is asked for.
particles: ''
# Single letters at which a query with no spaces may be divided. Longer fillers divide it too.
dividers: ''
# Everyday words that stand for each other in a query, with slashes between. The glossary has terms.
synonyms: >-
  grow/rise/increase/going_up/goes_up/blow_up/explode fall/decrease/going_down/goes_down
  choose/pick/select/tune large/big/high small/tiny/low read/load/open/import plot/draw/visualize
  fix/prevent/avoid/remedy/cure film/movie export/back_up/backup install/setup/set_up
  formula_sheet/cheat_sheet octave/matlab lab/assignment/homework shape/dimension
  eqn/equation gd/gradient_descent
# Regular expressions that find, in lower case, the number of a week, a course and a 2011 exercise.
week_number: '(?:\b(?:week|wk)|(?<=c\d)w|(?<=c\d[ _-])w) ?(\d+|one|two|three|four|five|six|seven|eight|nine|ten|eleven)(?![a-z\d])'
course_number: '\b(?:course ?(\d)|c(\d)(?=[ _-]?w))'
exercise_number: '\b(?:ex|exercise|assignment|homework|hw) ?(\d)(?![a-z\d])'
# The words for 1, 2, 3 and so on that those may find in place of digits.
numerals: one two three four five six seven eight nine ten eleven
