package standin

import (
	"encoding/json"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"strings"
)

const (
	maxFileSize    = 10 << 20
	maxRequestSize = 25 << 20
)

// endpoint serves the value that f returns as JSON.
func endpoint[T any](f func(*http.Request) (T, error)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		value, err := f(r)
		if err != nil {
			refuse(w, err)
			return
		}
		writeJSON(w, http.StatusOK, value)
	})
}

// action serves a route whose success has no body.
func action(f func(*http.Request) error) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if err := f(r); err != nil {
			refuse(w, err)
			return
		}
		w.WriteHeader(http.StatusNoContent)
	})
}

func botOnly(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "Bot "+Token {
			refuse(w, errUnauthorized)
			return
		}
		next.ServeHTTP(w, r)
	})
}

func refuse(w http.ResponseWriter, err error) {
	refusal, ok := errors.AsType[*apiError](err)
	if !ok {
		refusal = &apiError{status: http.StatusBadRequest, Message: err.Error()}
	}
	writeJSON(w, refusal.status, refusal)
}

func writeJSON[T any](w http.ResponseWriter, status int, value T) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(value) // fails only if the caller has gone
}

// An upload is the part files[n] of a multipart request.
type upload struct {
	File
	n string
}

// decode reads a JSON request, or a multipart one with its files.
func decode[T any](r *http.Request) (value T, uploads []upload, err error) {
	body := http.MaxBytesReader(nil, r.Body, maxRequestSize)
	var payload []byte
	switch mediaType, params, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); mediaType {
	case "application/json":
		payload, err = io.ReadAll(body)
	case "multipart/form-data":
		payload, uploads, err = readParts(multipart.NewReader(body, params["boundary"]))
	default:
		err = invalid("Content-Type %q is not accepted", mediaType)
	}
	if err == nil {
		err = json.Unmarshal(payload, &value)
	}
	return value, uploads, asRefusal(err)
}

func asRefusal(err error) error {
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return errTooLarge
	}
	if _, ok := errors.AsType[*json.SyntaxError](err); ok {
		return errInvalidJSON
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return invalid("%s cannot be a %s", mismatch.Field, mismatch.Value)
	}
	return err
}

func readParts(parts *multipart.Reader) (payload []byte, uploads []upload, err error) {
	for {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) {
			return payload, uploads, nil
		} else if err != nil {
			return nil, nil, err
		}
		data, err := io.ReadAll(part)
		if err != nil {
			return nil, nil, err
		}
		switch n, isFile := strings.CutPrefix(part.FormName(), "files["); {
		case part.FormName() == "payload_json":
			payload = data
		case !isFile || part.FileName() == "":
			return nil, nil, invalid("part %q is neither payload_json nor a named file", part.FormName())
		case len(data) > maxFileSize:
			return nil, nil, errTooLarge
		default:
			uploads = append(uploads, upload{File{part.FileName(), data}, strings.TrimSuffix(n, "]")})
		}
	}
}
