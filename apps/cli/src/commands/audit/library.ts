// Named here, since a late import of the package itself would load all of it.
import { audit, keepVerdict, renderAudit } from "@compass/audit/internal";

export { audit, keepVerdict, renderAudit };
