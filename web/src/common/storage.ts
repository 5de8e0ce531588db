// Storage may be blocked, full or damaged. None of that may break a page.

export function load(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(`hanoikit.${key}`) ?? "null");
  } catch {
    return null;
  }
}

export function store(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(`hanoikit.${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
