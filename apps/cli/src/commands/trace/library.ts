// Named here, since a late import of the package itself would load all of it.
import { trace } from "@compass/fix";

export { trace };
