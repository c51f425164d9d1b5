package inputs

// WithCaseCount mends an input that is one case with no number of cases above it. lacks is false for any other.
func (m Model) WithCaseCount(text []byte) (whole []byte, lacks bool) {
	if fault, doubts := m.Validate(text); fault == nil || doubts != nil {
		return nil, false
	}
	whole = append([]byte("1\n"), text...)
	if _, err := m.Read(whole); err != nil {
		return nil, false
	}
	return whole, m.Spec.MultiCase()
}
