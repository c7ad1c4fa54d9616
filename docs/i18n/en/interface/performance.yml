what: Measured
case: Case
result: Result
target: Target
missed: (missed)
setting: Measured on {}.
standardized: standardized
raw: raw
linear: linear kernel
gaussian: Gaussian kernel
lesson_tables: lessons
real_tables: real
tall_tables: tall
wide_tables: wide
independent: independent
correlated: correlated
multivariate: multivariate
tenfold_time: time at ten times the rows
tenfold_memory: peak memory over data size
runs: Runs of each page's code
three_languages: whole site, three languages
first_build: First build
rebuild: Unchanged rebuild
share_of_first: share of the first build
edit_prose: A prose edit shows
edit_code: A code edit shows
preview: first release, one chapter in one language
transferred: Transferred
lighthouse: Lighthouse performance
longest_scroll: Longest task in a scroll
longest_jump: Longest task in a jump
accuracy_gap: points of accuracy behind
r2_gap: R² behind
log_loss: log loss over that of guessing
first_result: First result
first_plot: First plot
