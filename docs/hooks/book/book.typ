// The PDF's design, and the cover of both formats.

#let words = json(bytes(sys.inputs.words))
#let is-latin = words.lang == "en"
#let (navy, blue, orange) = (rgb("#17456e"), rgb("#1b62a5"), rgb("#ffab66"))
#let (ink, grey, rule, tint) = (rgb("#1c2430"), rgb("#5d6875"), rgb("#ccd4dd"), rgb("#f4f6f9"))
// Chinese sets these marks at full width, and the other languages do not.
#let marks = regex("[‘’“”·…—]")
#let serif = ("Libertinus Serif", words.serif)
#let sans = (words.sans, "Libertinus Serif")
#let (serif, sans) = if words.lang == "zh" {
  (((name: words.serif, covers: marks), ..serif), sans)
} else {
  (serif, ((name: "Libertinus Serif", covers: marks), ..sans))
}
#let horizontalrule = line(length: 100%, stroke: 0.5pt + rule)

// Korean breaks between words, and not between any two syllables.
#let whole-words(body) = if words.lang == "ko" {
  show regex("[(\w]*\p{Hangul}[\w.,?)]*"): box
  body
} else { body }

#let muted(body) = text(fill: grey, size: 0.85em, body)
#let onward(body) = h(1fr) + text(weight: "regular", size: 0.9em, body)
#let pointer(target, body) = link(target, context {
  let number = str(counter(page).at(target).first())
  box[#body #words.page.replace("{number}", number)]
})
#let caption(body) = block(sticky: true, below: 0.8em, {
  set par(justify: false)
  text(font: sans, size: 8.5pt, weight: "bold", fill: navy, body)
})
#let fine(body) = block(above: 0.9em, {
  set par(justify: false, leading: 0.55em, spacing: 0.7em)
  text(font: sans, size: 8pt, fill: grey, body)
})
#let legend(body) = align(center, fine(body))
#let entry(body) = block(breakable: false, below: 1.3em, body)
#let version(body) = block(width: 100%, stroke: (left: 0.6pt + rule), inset: (left: 9pt, y: 2pt), body)
#let aside(body) = block(
  width: 100%, stroke: (left: 2pt + orange), inset: (left: 11pt, y: 4pt), text(size: 0.94em, body),
)
#let answer(body) = block(width: 100%, above: 1.5em, {
  block(sticky: true, below: 7pt, horizontalrule)
  text(size: 0.94em, body)
})
#let framed(body, ..options) = block(
  width: 100%, inset: 10pt, radius: 3pt, stroke: 0.6pt + rule, ..options, text(size: 0.96em, body),
)
#let card(body) = layout(size => {
  framed(breakable: measure(framed(body), width: size.width).height > 290pt, body)
})
#let still(body) = framed(breakable: false, body)
#let leading-in(body) = block(width: 100%, sticky: true, body)
#let output(body) = block(above: 0.4em, stroke: (left: 1.5pt + rule), body)

#let panels(..images) = block(width: 100%, above: 1.3em, below: 1.3em, layout(size => {
  let count = images.pos().len()
  set align(center)
  set par(justify: false, leading: 8pt)
  for (file, alt) in images.pos() {
    let natural = measure(image(file)).width * 0.85
    let width = calc.min(natural, size.width * if count == 1 { 0.64 } else { 0.48 })
    box(image(file, width: width, alt: alt), inset: (x: 3pt))
  }
}))
#let chart((file, alt)) = align(center, image(file, width: 200pt, alt: alt))

#let cover() = page(paper: "a4", fill: navy, margin: 28mm, header: none, footer: none, {
  set text(font: sans, fill: white, lang: words.lang, hyphenate: false)
  set par(justify: false)
  // Gradient descent across a narrow valley: the contours, and the steps that it really takes.
  place(bottom + left, dx: 100mm, dy: -72mm, rotate(-24deg, origin: top + left, {
    for k in range(1, 15) {
      let (a, b) = (k * 12mm, k * 12mm / calc.sqrt(12))
      place(top + left, dx: -a, dy: -b, ellipse(width: 2 * a, height: 2 * b, stroke: 0.7pt + white.transparentize(50% + k * 3%)))
    }
    let steps = range(26).map(k => (-100mm * calc.pow(1 - 0.15, k), -24mm * calc.pow(1 - 0.15 * 12, k)))
    place(top + left, curve(stroke: (paint: orange, thickness: 1.6pt, join: "round"), curve.move(steps.first()), ..steps.map(curve.line)))
    for (x, y) in steps { place(top + left, dx: x - 2.6pt, dy: y - 2.6pt, circle(radius: 2.6pt, fill: orange)) }
  }))
  text(size: 17pt, weight: "bold", fill: orange)[mlnotes]
  v(16mm)
  text(size: 33pt, weight: "bold", block(width: 135mm, par(leading: 0.55em, whole-words(words.title))))
  text(size: 14pt, words.subtitle)
  place(bottom, text(size: 10.5pt, words.author))
})

#let running-head() = context {
  let here-on = here().page()
  let openings = query(heading.where(level: 1).or(heading.where(level: 2)))
  if openings.any(it => it.location().page() == here-on) { return }
  let named(it) = if it.numbering == none { it.body } else [#(it.numbering)()#h(0.7em)#it.body]
  let chapter = openings.rev().find(it => it.location().page() < here-on)
  if chapter == none { return }
  let lessons = query(heading.where(level: 3).after(chapter.location()))
  let lesson = lessons.rev().find(it => it.location().page() <= here-on)
  let part = openings.rev().find(it => it.level == 1 and it.location().page() < here-on)
  set text(font: sans, size: 8pt, fill: grey)
  named(chapter)
  h(1fr)
  if lesson != none { named(lesson) } else if part != none { part.body }
}

#let book(body) = {
  set document(title: words.title, author: words.author, description: words.subtitle)
  set text(font: serif, size: if is-latin { 11pt } else { 10.3pt }, fill: ink, lang: words.lang)
  set par(justify: true, leading: if is-latin { 0.62em } else { 0.9em }, spacing: if is-latin { 1.05em } else { 1.35em })
  set smartquote(enabled: false)
  set list(indent: 0.4em, marker: text(fill: navy)[•])
  set enum(indent: 0.4em)
  show link: set text(fill: blue)
  // Korean and Chinese have no italics, so their books stress a word with the other typeface.
  show emph: set text(font: sans) if not is-latin
  show strong: set text(font: sans) if not is-latin
  show math.equation: set text(font: ("New Computer Modern Math", words.serif))
  show math.equation.where(block: true): it => layout(size => {
    let ratio = calc.min(1, size.width / measure(it).width)
    if ratio < 1 { scale(ratio * 100%, reflow: true, box(width: size.width / ratio, it)) } else { block(width: 100%, it) }
  })

  show raw: set text(font: ("DejaVu Sans Mono", words.sans), hyphenate: false)
  show raw.where(block: true): set text(size: 8pt)
  show raw.where(block: true): set par(justify: false, leading: 0.6em)
  show raw.where(block: true): it => block(width: 100%, fill: if it.lang != "output" { tint }, radius: 2pt, inset: (x: 8pt, y: 7pt), breakable: it.lines.len() > 10, it)

  set table(inset: (x: 6pt, y: 5pt), stroke: (_, y) => (bottom: if y == 0 { 0.8pt + navy } else { 0.4pt + rule }))
  set table.hline(stroke: 0.8pt + navy)
  show table: set text(size: 0.88em)
  show table: set par(justify: false)
  show table.cell: set align(left)
  show table.cell.where(y: 0): set text(font: sans, weight: "bold", fill: navy, size: 0.92em)
  set table.cell(breakable: false)
  show figure: set block(breakable: true)
  show figure: it => layout(size => {
    block(width: 100%, breakable: measure(it, width: size.width).height > 200pt, it)
  })

  show heading: set text(font: sans, fill: navy, hyphenate: false)
  show heading: set par(justify: false)
  show heading: it => {
    let number = if it.numbering != none { (it.numbering)() }
    if it.level == 1 {
      page(fill: navy, header: none, footer: none, {
        v(32%)
        line(length: 24mm, stroke: 3pt + orange)
        v(5mm)
        text(size: 28pt, fill: white, it.body)
      })
    } else if it.level == 2 {
      pagebreak(weak: true)
      block(inset: (top: 14mm, bottom: 5mm), below: 9mm, width: 100%, stroke: (bottom: 1.5pt + orange), text(size: 24pt, {
        if number != none { text(fill: grey, number) + h(0.6em) }
        it.body
      }))
    } else {
      let size = (17pt, 12pt, 10.5pt, 10pt).at(it.level - 3)
      block(sticky: true, above: size * if it.level == 3 { 2.4 } else { 1.8 }, below: size * 0.9, text(size: size, {
        if number != none { text(fill: grey, number) + h(0.6em) }
        it.body
      }))
    }
  }

  cover()
  set page(paper: "a4", margin: (x: 28mm, top: 28mm, bottom: 26mm))
  page(align(bottom, fine[
    #image("logo.svg", width: 9mm)
    *#words.title*

    #words.author

    #words.notice
  ]))
  set page(numbering: "1", header: running-head(), footer: context align(center, text(font: sans, size: 8.5pt, fill: grey, counter(page).display())))
  {
    show link: set text(fill: ink)
    show outline.entry.where(level: 1): set block(above: 2em, sticky: true)
    show outline.entry.where(level: 1): set text(font: sans, weight: "bold", size: 12pt)
    show outline.entry.where(level: 1): set outline.entry(fill: none)
    show outline.entry.where(level: 2): set block(above: 1.1em)
    show outline.entry.where(level: 2): set text(weight: "bold")
    set outline.entry(fill: text(fill: rule, repeat(gap: 0.3em)[.]))
    heading(level: 2, outlined: false, bookmarked: true, words.contents)
    outline(title: none, depth: 3, indent: level => (0em, 0em, 1.6em).at(level))
  }
  whole-words(body)
}
