package spec

// HasEdges reports whether Turned can change an input.
func (s *Spec) HasEdges() bool { return s.plan.EdgeLoop() != nil }

// Turned is the same graph written in another way, or the text as it is if the spec does not allow that.
func (s *Spec) Turned(text []byte) []byte {
	edges := s.plan.EdgeLoop()
	if input, err := s.Read(text); err == nil && edges != nil {
		if turned := input.data.Turned(edges); turned.Valid() {
			return turned.Text()
		}
	}
	return text
}
