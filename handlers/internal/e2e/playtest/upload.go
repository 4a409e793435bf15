package playtest

import (
	"bytes"
	"mime/multipart"
	"net/http"
	"net/url"
)

// File is one that a form sends. A browser sends the zero File when none was chosen.
type File struct {
	Name string
	Data []byte
}

// Upload sends a multipart form.
func (p *Player) Upload(path string, form url.Values, file File) *Page {
	p.t.Helper()
	var body bytes.Buffer
	parts := multipart.NewWriter(&body)
	p.writeFields(parts, form)
	p.writeFile(parts, file)
	p.Header.Set("Content-Type", parts.FormDataContentType())
	defer p.Header.Del("Content-Type")
	return p.Send(http.MethodPost, path, &body)
}

func (p *Player) writeFields(parts *multipart.Writer, form url.Values) {
	for name, values := range form {
		for _, value := range values {
			p.must(parts.WriteField(name, value))
		}
	}
}

func (p *Player) writeFile(parts *multipart.Writer, file File) {
	part, err := parts.CreateFormFile("file", file.Name)
	p.must(err)
	_, err = part.Write(file.Data)
	p.must(err)
	p.must(parts.Close())
}
