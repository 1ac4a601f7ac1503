// Runs statements on a database: node sql.mjs FILE SQL
import Database from 'libsql';

const [path, statements] = process.argv.slice(2);
const database = new Database(path);
database.exec(`${statements}; PRAGMA wal_checkpoint(TRUNCATE)`);
database.close();
