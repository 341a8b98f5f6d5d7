package app

import (
	"cmp"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"

	"tfready/checks/review"
	"tfready/internal/config"
	"tfready/internal/parallel"
	"tfready/internal/plan"
	"tfready/report"
)

const stateFile = "terraform.tfstate"

// reviewedState is the outcome of reviewing one state.
type reviewedState struct {
	evidenceFile
	review.Result
	err error
	// opened is whether the file could be opened.
	opened bool
}

// reviewState is safe for concurrent use.
func (r evidenceReview) reviewState(file evidenceFile) reviewedState {
	s := reviewedState{evidenceFile: file}
	s.err = file.read(func(text io.Reader) (err error) {
		exposures := append(review.Exposures(file.path, file.name), review.Exposures(file.path+".backup", file.name+".backup")...)
		s.Result, err = review.State(r.subject(file.root), file.name, text, exposures)
		s.opened = true
		return err
	})
	return s
}

func (r evidenceReview) addState(s reviewedState) {
	if !s.opened {
		return
	}
	r.add(s.Result)
	if r.statesRead[""] = true; s.root != nil {
		r.statesRead[s.root.Path] = true
	}
	r.cover(s.root, "state", s.err == nil && len(s.Findings) == 0)
}

// localStates reviews the states that lie beside the roots for which none was given.
func (r evidenceReview) localStates(given []evidenceFile) {
	var files []evidenceFile
	for _, root := range r.Repo.Roots {
		if !slices.ContainsFunc(given, func(f evidenceFile) bool { return f.root == root }) {
			for _, path := range localStatePaths(root) {
				files = append(files, evidenceFile{root: root, path: path, name: r.Repo.Rel(path)})
			}
		}
	}
	for _, s := range parallel.Map(files, r.reviewState) {
		r.addState(s)
		switch roots := []string{s.root.Path}; {
		case s.err == nil, errors.Is(s.err, plan.ErrEmpty): // Moving to another backend leaves an empty file.
		case errors.Is(s.err, plan.ErrEncrypted):
			r.report.Notes = append(r.report.Notes, report.Note{Text: s.name + " was not reviewed: " + s.err.Error(), Roots: roots})
		default:
			r.report.Unchecked = append(r.report.Unchecked, report.Unchecked{
				File: s.name, Line: 1, Reason: "the state cannot be read: " + s.err.Error(), Module: s.root.Path, Roots: roots,
			})
		}
	}
}

// localStatePaths lists the state of each of a root's workspaces, where its backend is local.
func localStatePaths(root *config.Root) []string {
	state, workspaces := stateFile, stateFile+".d"
	if backend := root.Backend; backend != nil {
		if backend.Type != "backend.local" {
			return nil
		}
		state = cmp.Or(config.StringArgument(backend.Body, "path"), state)
		workspaces = cmp.Or(config.StringArgument(backend.Body, "workspace_dir"), workspaces)
	}
	if !root.MayHold(state) && !root.MayHold(workspaces) {
		return nil
	}
	beside := func(path string) string {
		if filepath.IsAbs(path) {
			return path
		}
		return filepath.Join(root.Dir, path)
	}
	paths := []string{beside(state)}
	folders, _ := os.ReadDir(beside(workspaces)) // Most roots have none.
	for _, folder := range folders {
		paths = append(paths, filepath.Join(beside(workspaces), folder.Name(), stateFile))
	}
	return slices.DeleteFunc(paths, func(path string) bool {
		info, err := os.Stat(path)
		return err != nil || !info.Mode().IsRegular()
	})
}
