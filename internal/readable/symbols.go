package readable

import (
	"strings"

	"cfabs/internal/lists"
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
	rho ρ sigma σ tau τ phi φ varphi φ chi χ psi ψ omega ω Gamma Γ Delta Δ Theta Θ Lambda Λ Pi Π Sigma Σ Phi Φ Omega Ω`

const (
	// textStyles take an argument that is words, not a formula.
	textStyles = "text texttt textbf textit textrm textsf textup textnormal mbox hbox emph"
	// silent commands change only the look of what follows.
	silent = `left right middle big Big bigg Bigg bigl bigr Bigl Bigr biggl biggr limits nolimits displaystyle
		textstyle scriptstyle hline ! tt bf it rm sf large Large small mathtt mathit mathrm mathbf mathsf mathbb mathcal
		mathbin mathop mathrel boldsymbol underline underbrace overbrace substack boxed`
	silentWithArgument = "color textcolor hspace vspace phantom hphantom vphantom require"
	functions          = "max min gcd lcm log ln lg exp sin cos tan lim deg det"
	relations          = "= < > ≤ ≥ ≠ ≡ ≈ ∈ ∉ ⊂ ⊆ → ← ↔ ⇒ ⇔ × ⊕ ∩ ∪ ∧ ∨"
)

// lookUp finds the word after name in a list of pairs.
func lookUp(pairs, name string) (string, bool) {
	isName, found := true, false
	for word := range strings.FieldsSeq(pairs) {
		if found {
			return word, true
		}
		found, isName = isName && word == name, !isName
	}
	return "", false
}

func isRelation(item string) bool {
	return lists.Among(item, relations)
}
