#!/usr/bin/env bash
# Prints the paste page: assemble.sh BUILD LIBRARY..., where those libraries are linked into it.
set -euo pipefail
build=$1 sources=$1/web/sources

as_markup() { sed 's/&/\&amp;/g; s/</\&lt;/g' "$@"; }
as_script() { sed 's/^export //' "$@"; }

notice() {
    echo "<h2>$1</h2><pre>"
    as_markup "${@:2}"
    echo '</pre>'
}

# The policy lets the page make no request, whatever a log holds.
cat <<'END'
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:; img-src data:">
<link rel="icon" href="data:,">
<title>Starlog: replay and review a game of Star Realms</title>
<style>
END
cat lib/render/page/base.css "$build/embed/replay.css" lib/web/paste.css
printf '</style>\n</head>\n<body>\n'
cat lib/web/paste.html
printf '<div id="shown">\n%s\n</div>\n' "$(<lib/render/page/body.html)"

echo '<details id="licences"><summary>Licences of the libraries in this page</summary>'
for library in "${@:2}"; do
    notice "$library" "$sources/$library"/LICENSE*
done
notice wasi-libc /usr/share/doc/wasi-libc/copyright /usr/share/common-licenses/Apache-2.0
echo '</details>'

printf '<script type="text/plain" id="sample-log">%s\n</script>\n' "$(<samples/app-log.txt)"
printf '<script type="text/plain" id="worker">\n%s\n</script>\n' "$(as_script "$build/web/worker.js")"
printf '<script type="text/plain" id="library">%s</script>\n' "$(base64 <"$build/web/starlog.wasm")"
# The block keeps this page's names apart from the replay's.
printf '<script type="module">\n%s\n{\n%s\nstartPastePage();\n}\n</script>\n</body>\n</html>\n' \
    "$(<"$build/embed/replay.js")" "$(as_script "$build/web/page.js")"
