package standin

import "net/http"

type callbackRequest struct {
	Type Callback `json:"type"`
	Data struct {
		draft
		CustomID string   `json:"custom_id"`
		Title    string   `json:"title"`
		Choices  []Choice `json:"choices"`
	} `json:"data"`
}

func (s *Server) callback(r *http.Request) error {
	request, uploads, err := decode[callbackRequest](r)
	if err != nil {
		return err
	}
	request.Data.uploads = uploads
	token := r.PathValue("token")

	s.mu.Lock()
	defer s.mu.Unlock()
	if _, ok := s.answered.get(token); ok {
		return errAcknowledged
	}
	in, ok := s.pending[token]
	if !ok || in.ID != r.PathValue("id") {
		return errUnknownInteraction
	}
	if err := s.respond(in, request); err != nil {
		return err
	}
	in.callback = request.Type
	in.deadline.Stop()
	delete(s.pending, token)
	s.answered.put(token, in)
	in.changed.fire()
	return nil
}

func (s *Server) respond(in *Interaction, request callbackRequest) error {
	data := request.Data
	if (request.Type == Suggest) != (in.Type == OptionTyped) {
		return invalid("callback type %d cannot answer interaction type %d", request.Type, in.Type)
	}
	switch request.Type {
	case Suggest:
		if data.Choices == nil {
			return invalid("choices is required")
		}
		in.choices = data.Choices
		return checkChoices(data.Choices, in.typing)

	case Reply:
		m, err := in.record(s.publish(in.newReply(), data.draft))
		in.originalID = m.ID
		return err

	case DeferredReply:
		if data.Flags&^Ephemeral != 0 {
			return invalid("a deferred reply takes no flag but ephemeral")
		}
		placeholder := in.newReply()
		placeholder.Flags |= data.Flags | Loading
		s.save(placeholder)
		in.originalID = placeholder.ID
		return nil

	case DeferredUpdate, Update:
		if in.sourceID == "" {
			return invalid("callback type %d needs an interaction that came from a component", request.Type)
		}
		in.originalID = in.sourceID
		if request.Type == DeferredUpdate {
			return nil
		}
		_, err := in.record(s.edit(in.sourceID, data.draft))
		return err

	case OpenForm:
		if in.Type == FormSubmitted {
			return invalid("a modal cannot answer a modal")
		}
		in.form = Form{CustomID: data.CustomID, Title: data.Title, Fields: data.Components}
		return in.form.check()
	}
	return invalid("a callback's type cannot be %d", request.Type)
}
