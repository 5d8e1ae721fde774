// Converts page.md in the working folder to page.html. The argument is marked's module.
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { marked } = await import(pathToFileURL(process.argv[2]));
writeFileSync("page.html", marked.parse(readFileSync("page.md", "utf8")));
