package budget

const (
	// Review is how long the candidates of a review run, with the user waiting for the first question.
	Review = 700 * ms
	// Glance is the CPU time of each of those runs. One that takes longer may still be asked about.
	Glance = 300 * ms
)
