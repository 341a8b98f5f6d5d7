package config_test

import (
	"fmt"
	"strings"
	"testing"

	"tfready/internal/config"
)

const environments = `
-- dev/a/main.tf --
module "m" {
  source = "../../modules/a"
  size   = 1
}
-- dev/b/main.tf --
module "m" { source = "../../modules/b" }
-- prod/a/main.tf --
module "m" { source = "../../modules/a" }
-- prod/all/main.tf --
module "a" { source = "../../modules/a" }
module "c" { source = "../../modules/c" }
-- prod/b/main.tf --
module "m" { source = "../../modules/b" }
-- prod/c/main.tf --
module "m" { source = "../../modules/c" }
-- modules/a/main.tf --
resource "a_b" "first" {}
resource "a_b" "second" {}
-- modules/b/main.tf --
-- modules/c/main.tf --
`

// stream lists each root as it is yielded, and each called module as it is closed.
func stream(t *testing.T, pace config.Pace, during func(*config.Stream, *config.Repository, *config.Root)) string {
	t.Helper()
	repo := load(t, environments, config.Options{Outline: true, Pace: pace})
	var events []string
	s := config.NewStream(repo, func(m *config.Module) {
		if name, called := strings.CutPrefix(m.Path, "modules/"); called {
			events = append(events, "-"+name)
		}
	})
	for batch := range s.Batches() {
		for _, i := range batch {
			events = append(events, repo.Roots[i].Path)
			during(s, repo, repo.Roots[i])
		}
	}
	for _, m := range repo.Modules {
		if m.Code != nil || m.Files[0].Body != nil && len(m.Files[0].Src) > 0 {
			t.Errorf("%s was left open", m.Path)
		}
	}
	return strings.Join(events, " ")
}

func TestAModuleIsOpenFromItsFirstRootToItsLast(t *testing.T) {
	whole := func(_ *config.Stream, repo *config.Repository, root *config.Root) {
		if root.Path == "dev/a" && root.Calls[0].Body.Attributes["size"] == nil {
			t.Error("an open call lacks its input")
		}
		if a := repo.Module("modules/a"); root.Callers(a) != nil && (len(a.Resources) != 2 || a.Requirements[0].Block != a.Resources[0]) {
			t.Errorf("under %s, modules/a has %d resources", root.Path, len(a.Resources))
		}
	}
	equal(t, "with room", stream(t, config.Pace{Batch: 1, Carry: 1 << 20}, whole), "dev/a prod/a dev/b prod/b -b prod/all -a prod/c -c")
	equal(t, "without", stream(t, config.Pace{Batch: 1}, whole), "dev/a prod/a -a dev/b prod/b -b prod/all -a prod/c -c")
}

func TestAnEarlierRootCanBeReached(t *testing.T) {
	got := stream(t, config.Pace{Batch: 1, Carry: 1 << 20}, func(s *config.Stream, repo *config.Repository, root *config.Root) {
		if root.Path == "prod/c" {
			s.Reach(0)
			equal(t, "resources", fmt.Sprint(len(repo.Module("modules/a").Resources)), "2")
		}
	})
	equal(t, "events", got, "dev/a prod/a dev/b prod/b -b prod/all -a prod/c -a -c")
}
