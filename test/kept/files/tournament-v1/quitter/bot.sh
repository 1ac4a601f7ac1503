read -r start

echo '{"type":"ready"}'
while read -r line; do
  case $line in *'"type":"end"'*) exit;; esac
  echo "lost my way" >&2; exit 1
done
