package app

import (
	"fmt"
	"sync"
	"time"

	"tfready/checks"
	"tfready/corpus"
	"tfready/internal/config"
	"tfready/internal/settings"
	"tfready/internal/target"
	"tfready/internal/waiver"
	"tfready/report"
)

// Scope holds the flags that say what to look at, and between which versions.
type Scope struct {
	Paths         []string `arg:"" optional:"" name:"path" default:"." help:"Folders to search for roots and modules (default: .)."`
	Recursive     bool     `group:"Input" default:"true" negatable:"" help:"Search below each path. Off: only the path and the modules that it calls."`
	VarFile       []string `group:"Input" sep:"none" placeholder:"FILE" help:"A variable file, as in Terraform. Without one, each other *.tfvars of a root is tried."`
	BackendConfig []string `group:"Input" sep:"none" placeholder:"FILE" help:"A backend file or KEY=VALUE, as in Terraform. Without one, each *.tfbackend is tried."`
	Settings
	Extensions

	To    []string `group:"Versions" sep:"none" placeholder:"NAME=VERSION" help:"The target, such as google=5, aws=latest or terraform=1.11. Repeats. Default: what init would select today."`
	From  []string `group:"Versions" sep:"none" placeholder:"NAME=VERSION" help:"The current version, in place of the lock file, version files and constraints. Repeats."`
	Since string   `group:"Versions" placeholder:"GIT-REF" help:"Read the current versions at a git ref, and the target from the working tree."`
	Today string   `group:"Versions" placeholder:"YYYY-MM-DD" help:"The date that ends of life and waivers are held against."`
}

// workspace is a loaded repository and what is asked of it.
type workspace struct {
	options  config.Options
	request  *target.Request
	resolver *target.Resolver
	checks.Input

	settings *settings.Settings
	// asked is the flags laid over the settings.
	asked     report.Request
	origins   target.Origins
	exclusion *exclusion
	// inline returns the waivers in comments, and the notes on them.
	inline func() ([]waiver.Waiver, []report.Note)
	// own are the rules of --rules.
	own checks.OwnRules
	// statesRead holds the path of each root whose state was reviewed, and "" where any was.
	statesRead map[string]bool
}

func (s *Scope) open(env *Env) (*workspace, error) {
	env.working("Reading the configuration")
	paceCollector()
	w := &workspace{statesRead: map[string]bool{}}
	var err error
	if w.Today, err = s.date(); err != nil {
		return nil, err
	}
	if err := s.configure(w); err != nil {
		return nil, err
	}
	w.options = config.Options{
		Paths: s.Paths, Shallow: !s.Recursive, VarFiles: s.VarFile, BackendConfigs: s.BackendConfig,
		SkipTofu: target.Names(w.asked.To, corpus.Terraform), Outline: true, Pace: env.Pace, Large: growHeap, Whole: len(s.Rules) > 0,
	}
	if len(w.exclusion.globs) > 0 {
		w.options.Exclude = w.exclusion.excludes
	}
	if err := w.load(); err != nil {
		return nil, err
	}
	if err := s.ask(w); err != nil {
		return nil, err
	}
	if s.Since != "" {
		if err := w.loadBefore(s.Since); err != nil {
			return nil, fmt.Errorf("--since %s: %w", s.Since, err)
		}
	}
	w.resolver = target.NewResolver(w.request, w.Repo)
	w.Targets = w.resolver.ResolveAll()
	return w, nil
}

func (w *workspace) load() error {
	repo, err := config.Load(w.options)
	w.Repo, w.inline = repo, sync.OnceValues(func() ([]waiver.Waiver, []report.Note) { return waiver.Inline(repo) })
	return err
}

func (s *Scope) date() (time.Time, error) {
	text := s.Today
	if text == "" {
		text = time.Now().Format(time.DateOnly)
	}
	date, err := time.Parse(time.DateOnly, text)
	if err != nil {
		return date, fmt.Errorf("--today %s: expected a date such as 2027-01-31", text)
	}
	return date, nil
}

// loadBefore loads the roots as they were at a git ref.
func (w *workspace) loadBefore(ref string) error {
	dir, remove, err := config.Checkout(w.Repo.Dir, ref)
	if err != nil {
		return err
	}
	defer remove()
	options := config.Options{Dir: dir, Shallow: true, SkipMissing: true, Outline: true, Pace: w.options.Pace, SkipTofu: w.options.SkipTofu}
	for _, root := range w.Repo.Roots {
		options.Paths = append(options.Paths, root.Path)
	}
	before, err := config.Load(options)
	if err != nil {
		return err
	}
	w.request.SetBefore(ref, before)
	w.Before = before
	return nil
}
