package standintest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

// specPath is Discord's OpenAPI description, which is not part of the
// repository. It is found before any test can change the working directory.
var specPath = filepath.Join(moduleRoot(), "..", "shared", "discord", "openapi.json")

const specURL = "urn:discord:openapi"

func moduleRoot() string {
	dir, _ := os.Getwd() // without one, no description is found
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			break
		}
	}
	return dir
}

type spec struct {
	// Paths maps a path template and a lower-case method to an operation.
	Paths map[string]map[string]json.RawMessage `json:"paths"`

	mu       sync.Mutex
	compiler *jsonschema.Compiler // caches what it has compiled
}

var loadSpec = sync.OnceValues(func() (*spec, error) {
	data, err := os.ReadFile(specPath)
	if err != nil {
		return nil, err
	}
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	s := &spec{compiler: jsonschema.NewCompiler()}
	return s, errors.Join(json.Unmarshal(data, s), s.compiler.AddResource(specURL, document))
})

// checkSchema validates a request against the description, if there is one.
func checkSchema(r Request) error {
	if Download.matches(r) {
		return nil
	}
	s, err := loadSpec()
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return fmt.Errorf("reading %s: %w", specPath, err)
	}
	method := strings.ToLower(r.Method)
	template, ok := s.template(method, r.Path)
	if !ok {
		return errors.New("the OpenAPI description has no such route")
	}
	if len(r.JSON) == 0 {
		return nil
	}
	schema, err := s.bodySchema(method, template)
	if err != nil {
		return err
	}
	body, err := jsonschema.UnmarshalJSON(bytes.NewReader(r.JSON))
	if err != nil {
		return err
	}
	return schema.Validate(body)
}

var pathParameter = regexp.MustCompile(`\{\w+\}`)

// template returns the most literal path template that fits.
func (s *spec) template(method, requestPath string) (best string, ok bool) {
	for template, operations := range s.Paths {
		if operations[method] == nil || strings.Count(template, "/") != strings.Count(requestPath, "/") {
			continue
		}
		fits, _ := path.Match(pathParameter.ReplaceAllString(template, "*"), requestPath)
		if fits && (!ok || strings.Count(template, "{") < strings.Count(best, "{")) {
			best, ok = template, true
		}
	}
	return best, ok
}

func (s *spec) bodySchema(method, template string) (*jsonschema.Schema, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	pointer := url.PathEscape(strings.ReplaceAll(template, "/", "~1"))
	return s.compiler.Compile(specURL + "#/paths/" + pointer + "/" + method + "/requestBody/content/application~1json/schema")
}
