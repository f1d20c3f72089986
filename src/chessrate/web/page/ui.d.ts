// The types of ui.js, whose vendored libraries come with none.
export type Markup = unknown;
export function html(parts: TemplateStringsArray, ...values: unknown[]): Markup;
export function render(markup: Markup, parent: Element): void;
export type Context<T> = { Provider: (props: { value: T }) => Markup };
export function createContext<T>(fallback: T): Context<T>;
export function useContext<T>(context: Context<T>): T;
type Effect = () => unknown;
export function useEffect(effect: Effect, inputs?: unknown[]): void;
export function useLayoutEffect(effect: Effect, inputs?: unknown[]): void;
export function useErrorBoundary(onError: (error: unknown) => void): [unknown];
export function useId(): string;
export function useMemo<T>(make: () => T, inputs: unknown[]): T;
export function useRef<T>(first: T): { current: T };
export function useState<T>(first: T | (() => T)): [T, (next: T | ((before: T) => T)) => void];
