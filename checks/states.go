package checks

import (
	"path"
	"slices"

	"github.com/zclconf/go-cty/cty"

	"tfready/internal/config"
	"tfready/internal/trace"
)

// stateIndex finds the root that keeps its state at a location.
type stateIndex map[string][]string

// stateLocation identifies a state by its backend and the arguments that tell
// states apart. The bucket is left out, since it is seldom given in the code.
func stateLocation(backend string, settings trace.Body) string {
	names := map[string][]string{
		"s3": {"key"}, "azurerm": {"key"}, "gcs": {"prefix"}, "consul": {"path"}, "http": {"address"},
		"oss": {"prefix", "key"}, "cos": {"prefix", "key"}, "remote": {"workspaces.name"}, "cloud": {"workspaces.name"}, "local": {"path"},
	}[backend]
	location := ""
	for _, name := range names {
		holders, last := settings.Holders(name)
		for _, holder := range holders {
			if value, _ := holder.Value(last); value.Type() == cty.String && value.IsKnown() && !value.IsNull() {
				location += "/" + value.AsString()
			}
		}
	}
	if backend == "cloud" {
		backend = "remote"
	}
	if location == "" {
		return ""
	}
	return backend + ":" + path.Clean(location[1:])
}

func (index stateIndex) add(root *config.Root) {
	location := "local:" + path.Join(root.Path, "terraform.tfstate")
	if root.Backend != nil && root.Backend.Name != "local" {
		location = stateLocation(root.Backend.Name, trace.Static(root.Module).Instances(root.Backend)[0])
	}
	if location != "" {
		index[location] = append(index[location], root.Path)
	}
}

// owners lists the roots, other than the reader, that keep their states at some locations.
func (index stateIndex) owners(locations []string, reader string) []string {
	var producers []string
	for _, location := range locations {
		// Where several roots share a key, only the bucket tells them apart.
		if owners := index[location]; len(owners) == 1 && owners[0] != reader {
			producers = append(producers, owners[0])
		}
	}
	slices.Sort(producers)
	return slices.Compact(producers)
}

// statesReadBy lists the locations of the states that a root reads.
func statesReadBy(root *config.Root) (locations []string) {
	var tree *trace.Tree
	for _, m := range root.Modules {
		for _, b := range m.Resources {
			if b.Type != "data.terraform_remote_state" {
				continue
			}
			if tree == nil {
				tree = trace.NewTree(root, nil)
			}
			locations = append(locations, remoteStates(root, tree.Scopes(m), b)...)
		}
	}
	return locations
}

func remoteStates(root *config.Root, scopes []*trace.Scope, b *config.Block) []string {
	var locations []string
	backend := config.StringArgument(b.Body, "backend")
	for _, scope := range scopes {
		for _, instance := range scope.Instances(b) {
			settings, _ := instance.Holders("config.")
			for _, body := range settings {
				location := stateLocation(backend, body)
				if backend == "local" && location != "" {
					location = "local:" + path.Join(root.Path, location[len("local:"):])
				}
				locations = append(locations, location)
			}
		}
	}
	return locations
}
