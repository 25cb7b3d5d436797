package standin

import (
	"fmt"
	"net/http"
)

// apiError is a refusal with Discord's status and JSON error code.
type apiError struct {
	status  int
	Code    int    `json:"code"`
	Message string `json:"message"`
}

func (e *apiError) Error() string { return e.Message }

var (
	errUnauthorized       = &apiError{http.StatusUnauthorized, 0, "401: Unauthorized"}
	errNoRoute            = &apiError{http.StatusNotFound, 0, "404: Not Found"}
	errUnknownApplication = &apiError{http.StatusNotFound, 10002, "Unknown Application"}
	errUnknownChannel     = &apiError{http.StatusNotFound, 10003, "Unknown Channel"}
	errUnknownMessage     = &apiError{http.StatusNotFound, 10008, "Unknown Message"}
	errUnknownWebhook     = &apiError{http.StatusNotFound, 10015, "Unknown Webhook"}
	errUnknownInteraction = &apiError{http.StatusNotFound, 10062, "Unknown interaction"}
	errTooLarge           = &apiError{http.StatusRequestEntityTooLarge, 40005, "Request entity too large"}
	errAcknowledged       = &apiError{http.StatusBadRequest, 40060, "Interaction has already been acknowledged."}
	errTooManyFollowUps   = &apiError{http.StatusBadRequest, 40094, "This interaction has hit the maximum number of follow up messages"}
	errMissingAccess      = &apiError{http.StatusForbidden, 50001, "Missing Access"}
	errNotAuthor          = &apiError{http.StatusForbidden, 50005, "Cannot edit a message authored by another user"}
	errEmptyMessage       = &apiError{http.StatusBadRequest, 50006, "Cannot send an empty message"}
	errMissingPermissions = &apiError{http.StatusForbidden, 50013, "Missing Permissions"}
	errChannelType        = &apiError{http.StatusBadRequest, 50024, "Cannot execute action on this channel type"}
	errExpiredToken       = &apiError{http.StatusUnauthorized, 50027, "Invalid Webhook Token"}
	errInvalidJSON        = &apiError{http.StatusBadRequest, 50109, "The request body contains invalid JSON."}
	errThreadExists       = &apiError{http.StatusBadRequest, 160004, "A thread has already been created for this message"}
)

// invalid refuses a request whose body breaks a limit.
func invalid(format string, args ...any) error {
	return &apiError{http.StatusBadRequest, 50035, "Invalid Form Body: " + fmt.Sprintf(format, args...)}
}
