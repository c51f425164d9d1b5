package fact

import (
	"strings"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/layout"
)

// Point gives the columns of a block that are named like the coordinates of its one point, or nil.
func Point(rows *layout.Node) []*layout.Field {
	line := rows.OnlyLine()
	if line == nil {
		return nil
	}
	var columns []*layout.Field
	for _, axes := range []string{"x y z", "r c"} {
		var names []string
		columns = lists.Filter(line.Fields, func(f *layout.Field) bool {
			return lists.Among(strings.ToLower(f.Base), axes)
		})
		for _, f := range columns {
			names = append(names, strings.ToLower(f.Base))
		}
		if lists.Among(strings.Join(names, ""), "xy yx xyz rc") && columns[0].IsScalar() && columns[1].IsScalar() {
			return columns
		}
	}
	return nil
}
