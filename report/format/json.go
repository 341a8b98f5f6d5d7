package format

import (
	"io"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"

	"tfready/report"
)

func writeJSON(w io.Writer, r *report.Report, _ Options) error { return encodeJSON(w, r, "  ") }

func encodeJSON[T any](w io.Writer, document T, indent string) error {
	options := []json.Options{jsonv1.DefaultOptionsV1(), jsontext.EscapeForHTML(false)}
	if indent != "" {
		options = append(options, jsontext.WithIndent(indent))
	}
	return json.MarshalEncode(jsontext.NewEncoder(w, options...), document)
}
