import "./kit/styles/index.css";
