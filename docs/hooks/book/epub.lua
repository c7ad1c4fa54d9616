-- Fits formulas to what reading systems do with MathML.

local WIDE = 70 -- letters of TeX

-- They leave no space between a function's name and a bare argument: "logh".
function Math(math)
  for _, name in ipairs({ "log", "ln", "exp", "cos", "sin", "tanh" }) do
    math.text = math.text:gsub("(\\" .. name .. ") +(%w)", "%1\\,%2")
    math.text = math.text:gsub("(\\" .. name .. ") *(\\%a+)", function(before, after)
      if not (after == "\\left" or after:find("^\\[bB]ig")) then return before .. "\\," .. after end
    end)
  end
  return math
end

-- They break a line after a formula, whatever follows, and never inside one.
function Inlines(inlines)
  for k = #inlines, 1, -1 do
    local formula, after = inlines[k], inlines[k + 1]
    if formula.mathtype == "InlineMath" then
      if #formula.text > WIDE then
        inlines[k] = pandoc.Span({ formula }, { class = "wide" })
      elseif after and after.t == "Str" then -- a punctuation mark, or a Korean particle
        local first = pandoc.text.sub(after.text, 1, 1)
        inlines[k] = pandoc.Span({ formula, pandoc.Str(first) }, { class = "ml-together" })
        inlines[k + 1] = pandoc.Str(pandoc.text.sub(after.text, 2))
      end
    end
  end
  return inlines
end
