# How a screen reader says each symbol. Latin letters, words and numbers need no entry.
"+": plus
"−": minus
"±": plus or minus
"×": times
"⋅": dot
"⊙": elementwise times
"/": divided by
"÷": divided by
"!": factorial
"%": percent
"=": equals
":=": becomes
"≠": is not equal to
"≈": is about
"<": is less than
">": is greater than
"≤": is at most
"≥": is at least
"∈": in
"∩": intersection
"∣": given
":": colon
"⟺": if and only if
"←": left arrow
"→": right arrow
"…": and so on
"⋯": and so on
"(": open bracket
")": close bracket
"[": open square bracket
"]": close square bracket
"{": open brace
"}": close brace
"⌊": the floor of
"⌋": end of floor
norm: the norm of
norm_end: end of norm
absolute: the absolute value of
absolute_end: end of absolute value
"⊤": transpose
"′": prime
"∗": star
"∂": partial
"∇": the gradient of
"∞": infinity
"∑": the sum
"∏": the product
max: the maximum
min: the minimum
log: log
ln: the natural log of
cos: cosine
ℓ: ell
α: alpha
β: beta
γ: gamma
δ: delta
ε: epsilon
η: eta
θ: theta
λ: lambda
μ: mu
π: pi
ρ: rho
σ: sigma
τ: tau
φ: phi
ϕ: phi
