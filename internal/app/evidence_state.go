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
	"tfready/internal/plan"
	"tfready/report"
)

const stateFile = "terraform.tfstate"

func (r evidenceReview) state(file evidenceFile) error {
	defer file.openRoot()()
	return file.read(func(text io.Reader) error {
		exposures := append(review.Exposures(file.path, file.name), review.Exposures(file.path+".backup", file.name+".backup")...)
		result, err := review.State(r.subject(file.root), file.name, text, exposures)
		r.add(result)
		if r.statesRead[""] = true; file.root != nil {
			r.statesRead[file.root.Path] = true
		}
		r.cover(file.root, "state", err == nil && len(result.Findings) == 0)
		return err
	})
}

// localStates reviews the states that lie beside the roots for which none was given.
func (r evidenceReview) localStates(given []evidenceFile) {
	for _, root := range r.Repo.Roots {
		if slices.ContainsFunc(given, func(f evidenceFile) bool { return f.root == root }) {
			continue
		}
		for _, path := range localStatePaths(root) {
			file, roots := evidenceFile{root: root, path: path, name: r.Repo.Rel(path)}, []string{root.Path}
			switch err := r.state(file); {
			case err == nil, errors.Is(err, plan.ErrEmpty): // Moving to another backend leaves an empty file.
			case errors.Is(err, plan.ErrEncrypted):
				r.report.Notes = append(r.report.Notes, report.Note{Text: file.name + " was not reviewed: " + err.Error(), Roots: roots})
			default:
				r.report.Unchecked = append(r.report.Unchecked, report.Unchecked{
					File: file.name, Line: 1, Reason: "the state cannot be read: " + err.Error(), Module: root.Path, Roots: roots,
				})
			}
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
