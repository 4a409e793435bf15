package puzzle

// LastResort is what For gives a bridge that has no puzzle of the day's grade.
func LastResort(panels int) Puzzle {
	return ofAnyGrade(columns(panels))
}
