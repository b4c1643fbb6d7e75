export { JoinPage } from "../../pages/join.js";
