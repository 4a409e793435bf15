package settings

import (
	"os"
	"strings"
	"testing"
)

func TestComposePassesOnEverySetting(t *testing.T) {
	compose, err := os.ReadFile("../../docs/deploy/compose.yaml")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range variables() {
		if strings.HasPrefix(name, "BRIDGE_") && !strings.Contains(string(compose), " "+name+": ${"+name+":-") {
			t.Errorf("%s does not reach the container", name)
		}
	}
}
