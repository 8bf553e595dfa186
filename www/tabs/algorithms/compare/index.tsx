import "./compare.css";
import { Legacy } from "../../../legacy/adapter";
import { createView } from "./old-view";

export const CompareView = () => <Legacy class="algorithms-body" create={createView} />;
