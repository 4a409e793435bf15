package static

import "path"

var bundleTypes = map[string]string{".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8"}

// bundles holds the files of dist, by name.
var bundles = readBundles()

func readBundles() map[string]File {
	files := map[string]File{}
	entries, _ := sources.ReadDir("dist") // Without it the package would not compile.
	for _, entry := range entries {
		name := entry.Name()
		files[name] = newFile(name, bundleTypes[path.Ext(name)], read("dist/"+name))
	}
	return files
}

// StylesheetOf returns the stylesheet made from css/NAME/main.css, if there is one.
func StylesheetOf(bundle string) (File, bool) {
	own, found := bundles[bundle+".css"]
	return own, found
}

// ScriptOf is the one script that a page of the named bundle loads: the one made from
// js/NAME/main.js, which includes the game's, or else the game's alone.
func ScriptOf(bundle string) File {
	if own, found := bundles[bundle+".js"]; found {
		return own
	}
	return Script
}
