package tex

import (
	"strings"
	"unicode"

	"cfabs/internal/base/lists"
)

// symbols has each command followed by its character.
const symbols = `
	le ≤ leq ≤ leqslant ≤ ge ≥ geq ≥ geqslant ≥ lt < gt > ne ≠ neq ≠ equiv ≡ approx ≈ sim ~ nless ≮ ngtr ≯ ll ≪ gg ≫
	in ∈ notin ∉ subset ⊂ subseteq ⊆ subsetneq ⊊ supset ⊃ supseteq ⊇ cap ∩ cup ∪ setminus \ emptyset ∅ varnothing ∅
	to → rightarrow → longrightarrow → dashrightarrow ⇢ mapsto ↦ gets ← leftarrow ← longleftarrow ← uparrow ↑
	downarrow ↓ leftrightarrow ↔ longleftrightarrow ↔ Rightarrow ⇒ Longrightarrow ⇒ implies ⇒ Leftarrow ⇐
	Leftrightarrow ⇔ iff ⇔ cdot · times × div ÷ pm ± mp ∓ oplus ⊕ otimes ⊗ ast * star * circ ∘ bullet • land ∧
	wedge ∧ lor ∨ vee ∨ neg ¬ lnot ¬ And & mid | nmid ∤ vert | lvert | rvert | Vert ‖ | ‖ parallel ∥ perp ⊥
	ldots … dots … cdots … dotsc … dotsm … dotsb … vdots ⋮ ddots ⋱ sum Σ prod Π bigoplus ⊕ bigcup ∪ bigcap ∩ int ∫
	lfloor ⌊ rfloor ⌋ lceil ⌈ rceil ⌉ langle ⟨ rangle ⟩ lbrace { rbrace } lbrack [ rbrack ] backslash \ colon :
	infty ∞ forall ∀ exists ∃ angle ∠ triangle △ square □ dagger † ddagger ‡ S § P ¶ prime ' ell l partial ∂
	alpha α beta β gamma γ delta δ epsilon ε varepsilon ε zeta ζ eta η theta θ kappa κ lambda λ mu μ nu ν xi ξ pi π
	rho ρ sigma σ tau τ phi φ varphi φ chi χ psi ψ omega ω Gamma Γ Delta Δ Theta Θ Lambda Λ Pi Π Sigma Σ Phi Φ Omega Ω
	leqq ≤ geqq ≥ nleq ≰ ngeq ≱ odot ⊙ ominus ⊖ cong ≅ prec ≺ preceq ⪯ succ ≻ succeq ⪰ blacksquare ■ diamond ⋄
	bigvee ∨ bigwedge ∧ checkmark ✓ textbackslash \ textasciitilde ~ textunderscore _ textless < textgreater >`

const (
	// looks are the commands that change only the look of what follows.
	looks = `left right middle big Big bigg Bigg bigl bigr Bigl Bigr biggl biggr limits nolimits displaystyle ` +
		`textstyle scriptstyle hline ! tt bf it rm sf large Large small mathtt mathit mathrm mathbf mathsf mathbb ` +
		`mathcal mathnormal mathbin mathop mathrel boldsymbol bm pmb bold textbf textit emph underline boxed smash`
	// spaces are the commands that leave a gap.
	spaces = ", ; : > quad qquad enspace thinspace space"
	// settings take an argument that is not shown.
	settings = "color textcolor hspace vspace phantom hphantom vphantom require"
)

// Symbol gives the character that a command stands for.
func Symbol(command string) (string, bool) {
	name, isCommand := strings.CutPrefix(command, `\`)
	if !isCommand {
		return "", false
	}
	isName, found := true, false
	for word := range strings.FieldsSeq(symbols) {
		if found {
			return word, true
		}
		found, isName = isName && word == name, !isName
	}
	return "", false
}

// IsAmong reports whether piece is a command with one of some names, which are separated by spaces.
func IsAmong(piece, names string) bool {
	name, isCommand := strings.CutPrefix(piece, `\`)
	return isCommand && lists.Among(name, names)
}

// IsLook reports whether a command changes only the look of what follows.
func IsLook(command string) bool { return IsAmong(command, looks) }

// IsSpace reports whether a piece only leaves a gap.
func IsSpace(piece string) bool { return piece == "~" || piece == `\ ` || IsAmong(piece, spaces) }

// IsSetting reports whether a command takes an argument that is not shown, such as a colour.
func IsSetting(command string) bool { return IsAmong(command, settings) }

// Cut takes the first piece off a formula's source: a command with its backslash, or one character.
func Cut(in []rune) (piece string, rest []rune) {
	n := min(1, len(in))
	if len(in) > 1 && in[0] == '\\' {
		n += max(1, lists.RunLength(in[1:], IsLetter))
	}
	return string(in[:n]), in[n:]
}

// Argument takes a command's argument: what a group holds between its braces, or one piece.
func Argument(in []rune) (argument string, rest []rune) {
	in = in[lists.RunLength(in, unicode.IsSpace):]
	if len(in) == 0 || in[0] != '{' {
		return Cut(in)
	}
	depth := 0
	for i := 0; i < len(in); i++ {
		switch in[i] {
		case '\\':
			i++
		case '{':
			depth++
		case '}':
			if depth--; depth == 0 {
				return string(in[1:i]), in[i+1:]
			}
		}
	}
	return string(in[1:]), nil
}
