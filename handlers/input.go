package handlers

import (
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/labstack/echo/v4"

	"bridge/domain"
)

const (
	maxBody  = 16 << 10
	formType = "application/x-www-form-urlencoded"
)

// InputView is the only reader of what a player sends, sealed cookies aside.
// Fields come from the body alone, so no link can make a move.
type InputView struct {
	context echo.Context
	request *http.Request
	form    url.Values
}

func newInputView(c echo.Context) InputView {
	return InputView{context: c, request: c.Request()}
}

func (in *InputView) readForm() error {
	body, err := in.readBody()
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return errTooLarge
	}
	if err != nil || body != "" && !in.sentAsForm() {
		return errMalformed
	}
	in.form, err = parseForm(body)
	return err
}

func (in *InputView) readBody() (string, error) {
	body := borrowBuffer()
	defer buffers.Put(body)
	_, err := body.ReadFrom(http.MaxBytesReader(in.context.Response().Writer, in.request.Body, maxBody))
	return body.String(), err
}

func (in *InputView) sentAsForm() bool {
	mediaType, _, _ := strings.Cut(in.header("Content-Type"), ";")
	return strings.EqualFold(strings.TrimSpace(mediaType), formType)
}

// parseForm insists on UTF-8, because what was typed goes back into the page.
func parseForm(body string) (url.Values, error) {
	form, err := url.ParseQuery(body)
	decoded, _ := url.QueryUnescape(body)
	if err != nil || !utf8.ValidString(decoded) {
		return nil, errMalformed
	}
	return form, nil
}

// Typed returns a field as it was sent. A repeated field reads as a list, which no single value matches.
func (in *InputView) Typed(field string) string {
	return strings.Join(in.form[field], ",")
}

// Sent reports whether the form has any of the fields.
func (in *InputView) Sent(fields ...string) bool {
	return slices.ContainsFunc(fields, in.form.Has)
}

// ReadBridgeSize reads the length.
func (in *InputView) ReadBridgeSize() (domain.Length, error) {
	return domain.ParseLength(in.Typed("length"))
}

// ReadMoving reads one move, or the several that queued up behind a post.
func (in *InputView) ReadMoving() ([]domain.Side, error) {
	return domain.ParseSides(in.form["move"])
}

// ReadGameCommand reads the answer to a fall.
func (in *InputView) ReadGameCommand() (domain.Command, error) {
	return domain.ParseCommand(in.Typed("command"))
}

// ReadPlayers reads a party's names.
func (in *InputView) ReadPlayers() ([]string, error) {
	return domain.ParseNames(in.Typed("players"))
}

// Code reads a record code, less the spaces and line breaks that carrying it adds.
func (in *InputView) Code() string {
	return strings.Join(strings.FieldsFunc(in.Typed("code"), isPadding), "")
}

func isPadding(r rune) bool {
	return unicode.In(r, unicode.White_Space, unicode.Cf)
}

// Confirms reports whether the player agreed to lose records of that many games.
func (in *InputView) Confirms(games int) bool {
	return in.Typed("confirm") == strconv.Itoa(games)
}

// Ticket reads the hidden inputs. When they are missing or garbled, it names no match.
func (in *InputView) Ticket() domain.Ticket {
	match, matchErr := strconv.ParseUint(in.Typed("game"), 16, 64)
	turn, turnErr := strconv.Atoi(in.Typed("turn"))
	if matchErr != nil || turnErr != nil {
		return domain.Ticket{}
	}
	return domain.Ticket{Match: domain.MatchID(match), Turn: turn}
}

// Query reads a parameter of the address. Malformed ones, as trackers add, are passed over.
func (in *InputView) Query(name string) string {
	if in.request.URL.RawQuery == "" {
		return ""
	}
	return strings.ToValidUTF8(in.context.QueryParam(name), "")
}

// PathPart reads a named part of the route.
func (in *InputView) PathPart(name string) string {
	return in.context.Param(name)
}

// Route returns the pattern that the request matched. Unlike the path, it never holds a token.
func (in *InputView) Route() string {
	return in.context.Path()
}

// Token reads a challenge's token, less what trackers and messengers put after it.
func (in *InputView) Token() string {
	token, _, _ := strings.Cut(in.PathPart("*"), "&")
	return strings.TrimRight(token, "/.,!) ")
}
