/** For a Python bot, wherever it runs. A fixed hash seed gives sets of strings one order, and so a seed one result. */
export const PYTHON_ENV = { PYTHONUTF8: '1', PYTHONDONTWRITEBYTECODE: '1', PYTHONHASHSEED: '0' };
