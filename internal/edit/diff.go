package edit

import (
	"fmt"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"tfready/internal/parallel"
)

// Diff gives the draft as a patch for `git apply`. name turns a path into the one that the patch shows.
func (d Draft) Diff(name func(path string) string) string {
	return strings.Join(parallel.Map(d.Paths(), func(path string) string {
		from, to := quoteForGit("a/"+name(path)), quoteForGit("b/"+name(path))
		header := fmt.Sprintf("diff --git %s %s\n", from, to)
		before, existed := d.Before[path]
		if !existed {
			header, from = header+"new file mode 100644\n", "/dev/null"
		}
		return header + udiff.Unified(from, to, string(before), string(d.After[path]))
	}), "")
}

func quoteForGit(name string) string {
	if !strings.ContainsFunc(name, func(r rune) bool { return r <= ' ' || r == '"' || r == '\\' || r == 0x7f }) {
		return name
	}
	quoted := []byte{'"'}
	for _, c := range []byte(name) {
		if c < ' ' || c == '"' || c == '\\' || c == 0x7f {
			quoted = fmt.Appendf(quoted, `\%03o`, c)
		} else {
			quoted = append(quoted, c)
		}
	}
	return string(quoted) + `"`
}
