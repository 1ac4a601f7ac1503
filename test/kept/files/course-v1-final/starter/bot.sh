read -r start
echo '{"type":"ready"}'
while read -r line; do
  case $line in *'"type":"end"'*) exit;; esac
  echo '{"type":"move","dir":"N"}'
done
