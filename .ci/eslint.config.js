import js from "@eslint/js";
import globals from "globals";

const MAX_BODY_LINES = 10;

// ESLint's own length rule counts the signature too, so it cannot say "between the braces".
const bodyLength = {
	create: (context) => ({
		":function > BlockStatement"(node) {
			if (node.loc.end.line - node.loc.start.line - 1 > MAX_BODY_LINES) {
				context.report({ node, message: `A function's body has at most ${MAX_BODY_LINES} lines.` });
			}
		},
	}),
};

export default [
	js.configs.recommended,
	{
		languageOptions: { globals: globals.browser },
		plugins: { bridge: { rules: { "body-length": bodyLength } } },
		rules: {
			"bridge/body-length": "error",
			"curly": "error",
			"eqeqeq": "error",
			"max-depth": ["error", 2],
			"max-params": ["error", 3],
			"no-restricted-syntax": ["error", { selector: "IfStatement[alternate]", message: "No else." }],
			"no-ternary": "error",
			"prefer-const": "error",
		},
	},
];
