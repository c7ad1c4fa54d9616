# The PDF and the EPUB
language_tag: en
serif: Noto Serif CJK SC
sans: Noto Sans CJK SC
title: Machine learning, one working idea at a time
subtitle: A textbook that follows Andrew Ng's Machine Learning course, with Python that runs
author: Written by AI language models for the mlnotes project
notice: >-
  The text, code and exercises were written by AI language models, and the Korean and Chinese
  editions are model-made translations. This book is not affiliated with or endorsed by Andrew Ng,
  Stanford University, DeepLearning.AI or Coursera. Its text and code are under the MIT licence, and
  the data sets keep their own: the chapter About has the credits and the licences.
contents: Contents
preface: How to read this book
how_to_read: |-
  This book is the mlnotes website on paper. Every output and figure in it came from running the code beside it. A lesson's code runs from top to bottom, so a block may use names from earlier blocks.
  The 2011 course writes θ, and the 2022 course w and b. Where they differ, both are printed, and you need only one. The small print under a lesson's title names the lectures that it accompanies.
  Quizzes, problems and exercises are numbered through each chapter, and their answers and hints are at the back. An exercise in the middle of a lesson asks for a function that the lesson goes on to use, so its solution is printed at the end of that section. Try it before you read that far.
  To have an exercise graded, install the package as Getting started explains, `import mlnotes`, define your function, and run the line that stands under the task.
  Where the text speaks of a button, an editor, a slider or a page to download, it means the website. An interactive figure is shown here at one setting. The website also has new numbers for each problem, reviews, weekly tests and the package's API reference.
# Wording that only a browser makes true, and what the book says in its place.
on_paper: |-
  unfold the => read the
  two folded notes => two notes
  Your browser's Print command sets this page in two columns. =>
  In a lesson, point at or tap a word with a dotted underline to see its definition. =>
  ; the search box finds => ; the website's search box finds
download: "The whole course as a book:"

quiz: Quiz {number}
problem: Problem {number}
exercise: Exercise {number}
task: Open task {number}
hints: Hints
solution_to: Solution to Exercise {number}
to_answer: Answer
to_solution: Solution
to_both: Hints and solution
to_question: Question
page: p. {number}
answer_is: The answer is {letter}.
not: "Not {letter}:"
or_in_wb: "or, with w and b,"
still: "This is a still. The figure is interactive on the website:"
