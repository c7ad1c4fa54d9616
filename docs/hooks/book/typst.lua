-- Hands the manuscript's classes to the functions of the same names in book.typ.

local function raw(text) return pandoc.RawInline("typst", text) end
local function quoted(text) return '"' .. text:gsub('[\\"]', "\\%0") .. '"' end
local function labelled(id) return id == "" and "" or " <" .. id .. ">" end

local function call(opening, inlines, closing)
  return pandoc.Inlines({ raw(opening .. "[") }) .. inlines .. { raw("]" .. (closing or ";")) }
end

-- Pandoc writes two names that Typst has dropped, and spaces |x| and 1{,}000 as if they were lists.
local REPAIRS = {
  ["dot%.circle"] = "dot.o",
  ["%f[%w.]sect%f[%W]"] = "inter",
  ["\\|"] = 'class("normal", \\|)',
}

function Math(math)
  math.text = math.text:gsub("{,}", "\\text{,}")
  -- Typst sizes a pair of brackets itself, and leaves no gap before the condition of a case.
  math.text = math.text:gsub("\\big[lr]?([()])", "%1")
  math.text = math.text:gsub("\\begin{cases}.-\\end{cases}", function(cases)
    return (cases:gsub("&", "& \\quad "))
  end)
  local function has(pattern) return math.text:find(pattern) end
  if not (has("|") or has("vert") or has("\\odot") or has("\\cap")) then return math end
  local written = pandoc.write(pandoc.Pandoc({ pandoc.Plain({ math }) }), "typst", { wrap_text = "none" })
  for old, new in pairs(REPAIRS) do written = written:gsub(old, new) end
  return raw((written:gsub("%s+$", "")))
end

function Span(span)
  local kind = span.classes[1]
  if kind == "ml-together" then return call("#box", span.content) end
  if kind ~= "number" then return call("#" .. kind, span.content) end
end

-- A Korean particle stays on the line of the formula, code or link that it follows.
function Inlines(inlines)
  for k = #inlines, 2, -1 do
    local first = inlines[k].t == "Str" and utf8.codepoint(inlines[k].text) or 0
    if first >= 0xAC00 and first <= 0xD7A3 and inlines[k - 1].t ~= "Space" then
      inlines:insert(k, raw("#sym.wj;"))
    end
  end
  return inlines
end

local function is_display(block)
  return (block.t == "Para" or block.t == "Plain") and block.content[1].mathtype == "DisplayMath"
end

-- A short line stays on the page of the formula that it introduces, and short code with its output.
local function keep_together(blocks)
  for k = #blocks - 1, 1, -1 do
    local this, next = blocks[k], blocks[k + 1]
    local introduces = this.t == "Para" and #pandoc.utils.stringify(this) < 200
      and is_display(next) and not is_display(this)
    local prints = this.t == "CodeBlock" and select(2, this.text:gsub("\n", "")) < 10
      and next.t == "Div" and next.classes[1] == "output"
    if introduces or prints then blocks[k] = pandoc.Div({ this }, { class = "leading-in" }) end
  end
  return blocks
end

function Link(link)
  if link.classes[1] == "pointer" then
    return call("#pointer(<" .. link.target:sub(2) .. ">)", link.content)
  end
end

function Header(header)
  local numbering = "none"
  if header.content[1].t == "Span" then
    numbering = "(..) => " .. quoted(pandoc.utils.stringify(header.content:remove(1)))
    header.content:remove(1)
  end
  local opening = ("#heading(level: %d, numbering: %s)"):format(header.level, numbering)
  return pandoc.Para(call(opening, header.content, labelled(header.identifier)))
end

function Div(div)
  local kind = div.classes[1]
  if kind == "panels" or kind == "chart" then
    local images = pandoc.List()
    div:walk({ Image = function(image)
      images:insert(("(%s, %s)"):format(quoted(image.src), quoted(pandoc.utils.stringify(image.caption))))
    end })
    return pandoc.RawBlock("typst", ("#%s(%s)"):format(kind, table.concat(images, ", ")))
  end
  if kind == "legend" then
    div = div:walk({ Image = function(image)
      return raw(("#box(image(%s, height: 0.7em));"):format(quoted(image.src)))
    end })
  end
  div.content:insert(1, pandoc.RawBlock("typst", "#" .. (kind == "label" and "caption" or kind) .. "["))
  div.content:insert(pandoc.RawBlock("typst", "]" .. labelled(div.identifier)))
  return div.content
end

-- The first pass needs the formulas and the classes, which the second turns into Typst.
return {
  { Blocks = keep_together },
  { Math = Math, Span = Span, Inlines = Inlines, Link = Link, Header = Header, Div = Div },
}
