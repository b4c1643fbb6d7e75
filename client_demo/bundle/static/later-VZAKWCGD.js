import{$a as N,$b as Qo,A as U,Ab as v,Ac as Pt,B as Ft,Bb as T,Bc as Xt,C as Kt,Cb as Mt,Cc as pi,D as ct,Db as Te,Dc as sn,E as be,Eb as Zr,Ec as po,F as no,Fa as _e,Fb as qt,Fc as fo,G as X,Ga as Ho,Gb as Wo,Gc as fi,H as K,Ha as zr,Hb as ti,Hc as di,I as ke,Ia as qo,Ib as ei,Ic as hi,J as Hr,Ja as ks,Jb as ao,K as E,Ka as Gr,Kb as Wt,L as so,La as jr,Lb as Yo,M as yt,Ma as i,Mb as xs,N as J,Na as W,Nb as oi,O as Vt,Oa as Kr,Ob as ni,P as Mo,Pa as j,Pb as Ee,Q as xe,Qa as ro,Qb as Oe,R as et,Ra as Vr,Rb as Ae,S as ve,Sa as Wr,Sb as Xo,T as ft,Ta as zo,Tb as vt,U as ot,Ua as se,Ub as Ot,V as Po,Va as Go,Vb as lo,W as Do,Wa as S,Wb as Jo,X as qr,Xa as At,Xb as si,Y as No,Ya as re,Yb as co,Z as Fo,Za as Yr,Zb as ri,_a as Ut,_b as ii,a as $,ab as Se,ac as mo,b as k,bb as nt,bc as ai,c as oo,cb as F,cc as li,d as st,db as x,dc as ci,e as Uo,eb as B,ec as Zo,f as I,fb as jo,fc as tn,g as Rr,gb as Ko,gc as _t,h as Tt,hb as io,hc as Ce,i as Lr,ib as Xr,ic as ut,j as bs,jb as M,jc as A,k as Mr,kb as dt,kc as at,l as Ro,lb as mt,lc as mi,m as Pr,mb as H,mc as Be,n as w,nb as Y,nc as en,o as we,ob as Rt,oc as ui,p as it,pb as _,pc as ie,q as G,qb as Lt,qc as vs,r as D,rb as y,rc as Ie,s as gt,sb as Ht,sc as uo,t as Dr,tb as P,tc as on,u as Nr,ub as Q,uc as Ue,v as Et,vb as rt,vc as nn,w as Fr,wb as ht,wc as Yt,x as r,xb as Jr,xc as ae,y as V,yb as Qr,yc as Z,z as Lo,zb as Vo,zc as lt}from"./chunk-D3I4MQDE.js";var Jt=({among:e,game:t})=>i`
  <${Ht}
    label=${r("game")}
    kind="tabs"
    value=${t.id}
    choices=${e.map(({id:o,title:n})=>({value:o,label:n}))}
    onChange=${o=>G(`${it.value.pathname}?game=${o}`,{replace:!0})}
  />
`;var fc={value:null,words:"option.none"},dc={value:Te,words:"clock.none"},gi=(e,t,o)=>(t.enum??[]).filter(n=>!/^\d+[a-z]$/.test(`${n}`)||qo(M[e.id].pack(o)).includes(n)),yi=(e,t)=>Object.fromEntries(Object.entries(t).map(([o,n])=>{let s=e.options.properties[o],a=!s.enum||gi(e,s,t).some(l=>l===n);return[o,a?n:s.default??null]})),wi=({options:e,onChange:t})=>i`
  <${P}
    label=${r("option.sides")}
    value=${e.teams===!1?null:e.sides??2}
    choices=${[2,3,null].map(o=>({value:o,label:r(`option.sides.${o}`)}))}
    onChange=${o=>t({teams:o!==null,sides:o})}
  />
`;function bi({game:e,options:t,onChange:o}){return Object.keys(t).map(n=>{let s=e.options.properties[n],a=s.anyOf?.[0]??s,[l,c]=[Wo(e.id,n),t[n]],m=u=>o({[n]:u});if(a.type==="boolean")return i`
        <${Q} key=${n} label=${l} on=${c??!0} onChange=${m} />
      `;if(a.enum){let u=gi(e,a,t).map(p=>({value:p,label:ti(e.id,t,n,p)}));return i`
        <${P} key=${n} label=${l} value=${c} choices=${u} onChange=${m} />
      `}return Array.isArray(c)?c.map((u,p)=>i`
        <${$i}
          label=${r(`option.${n}.${p}`)}
          schema=${a.prefixItems?.[p]}
          value=${u}
          onChange=${f=>m(c.map((h,d)=>d===p?f:h))}
        />
      `):i`
        <${$i}
          key=${n}
          label=${l}
          schema=${a}
          value=${c}
          blank=${n==="max_deals"?dc:s.anyOf&&fc}
          onChange=${m}
        />
      `})}function $i({label:e,schema:t,value:o,blank:n,onChange:s}){let{minimum:a=-1/0,maximum:l=1/0}=t,[c,m]=$(null),u=h=>{let d=Number(h);return h?Number.isInteger(d)&&d>=a&&d<=l?d:void 0:n?.value};k(()=>m(h=>h!==null&&u(h)===o?h:null),[o]);let p=c!==null&&u(c)===void 0;function f(h){m(h);let d=u(h);d!==void 0&&s(d)}return i`
    <${rt}
      label=${e}
      type="number"
      min=${t.minimum}
      max=${t.maximum}
      required=${!n}
      placeholder=${n&&r(n.words)}
      aria-invalid=${p}
      value=${c??(o===n?.value?"":o)}
      onInput=${f}
    />
    ${p&&i`
        <p class="aside down" role="status">
          ${r("option.range",{least:U(a),most:U(l)})}
        </p>
      `}
  `}var _s=Tt("last-played",{});function rn(e,{seats:t,options:o}){_s.value={..._s.peek(),[e]:{seats:t,options:o}}}function Re(e){let t=_s.peek()[e.id];if(!t||!e.seats.includes(t.seats))return;let o=Object.entries(t.options).filter(([n])=>n in e.options.properties);return{seats:t.seats,options:Object.fromEntries(o)}}var an=(e,t)=>JSON.stringify(e)===JSON.stringify(t),Ss=(e,t)=>Object.fromEntries(Object.entries(e).filter(([o])=>t(o))),ki=(e,t,o)=>Ss(o,n=>{let{"x-seats":s,"x-needs":a=""}=e.options.properties[n]??{};return(s?.includes(t)??!0)&&o[a]!==!1}),xi=(e,t)=>e.seats?.includes(t)??!0,zt=(e,{seats:t,preset:o,houseRules:n})=>ki(e,t,Rt(e,{...e.presets[o].options,...n}));function Le(e,t,o,n=-1){let s=Rt(e,o),a=e.presets.map(c=>{let m=Object.entries(c.options);return xi(c,t)&&m.every(([p,f])=>an(s[p],f))?m.length:-1}),l=Math.max(0,...a);return a[n]===l?n:a.lastIndexOf(l)}function vi(e,t){let o=zt(e,t),n=Le(e,t.seats,o,t.preset);if(n<0)return n;let s=zt(e,{...t,preset:n,houseRules:{}});return Object.keys(e.presets[t.preset].options).every(l=>an(o[l],s[l]))?n:-1}function ln(e,t,o){let n=Math.max(0,Le(e,t,o)),s=zt(e,{seats:t,preset:n,houseRules:{}}),a=ki(e,t,Rt(e,o));return{seats:t,preset:n,houseRules:Ss(a,l=>!an(a[l],s[l]))}}function cn(e,t,o){let n=e.presets[o],s=xi(n,t.seats)?t.seats:n.seats?.[0]??t.seats,a=(u,{options:p})=>Ss(u,f=>!(f in p)),l={seats:s,preset:o,houseRules:a(t.houseRules,n)},c=e.presets[Le(e,s,zt(e,l),o)],m=a(l.houseRules,c);return an(m,l.houseRules)?l:cn(e,{...l,houseRules:m},o)}var _i=[15,30,60,120],Si=["teams","sides"];function Me({game:e,initial:t={},usualClock:o=null,clockless:n=!1,kind:s,before:a,after:l,onChosen:c}){let[m,u]=$(()=>{let{seats:z,options:xt}={...Re(e),...t};return ln(e,z??e.seats[0],xt??e.presets[0].options)}),{seats:p}=m,f=yi(e,zt(e,m)),[h,d]=$(t.turn_seconds),g=h===void 0?o:h,b=[...new Set([..._i,g??_i[0]])].sort((z,xt)=>z-xt),C=y(async()=>{await c({game:e.id,seats:p,options:f,turn_seconds:g}),rn(e.id,{seats:p,options:f})}),L=vi(e,m),q=z=>u(xt=>({...xt,houseRules:{...xt.houseRules,...z}})),[$t]=$("options"in t&&Object.keys(m.houseRules).some(z=>!Si.includes(z))),jt=e.options.properties.sides?.["x-seats"]?.includes(p),bt=Object.fromEntries(Object.entries(f).filter(([z])=>!jt||!Si.includes(z))),Nt=hc(e,bt),eo=`endless.${e.id}`;return i`
    <form id="rules-form" class=${s} onSubmit=${j(C)} onInvalidCapture=${$c}>
      ${a}
      ${e.seats.length>1&&i`
          <${Ht}
            label=${r("host.seats")}
            value=${p}
            onChange=${z=>u({...m,seats:z})}
            choices=${[...e.seats].sort((z,xt)=>z-xt).map(z=>({value:z,label:`${z}`}))}
          />
        `}
      ${jt&&i`
          <${wi} options=${f} onChange=${q} />
        `}
      <${Ht}
        label=${r("host.preset")}
        kind="presets"
        value=${L}
        onChange=${z=>u(cn(e,m,z))}
        choices=${e.presets.map((z,xt)=>({value:xt,label:r(`preset.${z.name}`),note:[z.seats?.length===1&&r("host.for",{n:z.seats[0]}),qt(zt(e,cn(e,m,xt)),e.id)].filter(Boolean).join(" · ")}))}
      />
      ${L<0&&i`
          <p class="aside" role="status">${qt(f,e.id)}</p>
        `}
      ${f.max_deals===Te&&Et(eo)&&i`
          <p class="aside">${r(eo)}</p>
        `}
      <details open=${$t}>
        <summary>
          ${r("house_rules")}${Nt&&i`
              <small>${Nt}</small>
            `}
        </summary>
        <${bi} game=${e} options=${bt} onChange=${q} />
        ${!n&&i`
            <${P}
              label=${r("clock")}
              value=${g}
              onChange=${d}
              choices=${[{value:null,label:r("clock.none")},...b.map(z=>({value:z,label:r("seconds",{n:z})}))]}
            />
          `}
      </details>
      ${l}
    </form>
  `}function hc(e,t){let o=Rt(e,{teams:!0}),n=s=>`${t[s]??!0}`!=`${o[s]}`;return Object.keys(t).filter(s=>!Zr.includes(s)&&n(s)).map(s=>ei(e.id,t,s)).join(" · ")}function $c(e){e.target.closest("details")?.setAttribute("open","")}var gc=3600,Ti=[4,12,24,48,72,168,336].map(e=>e*gc);function mn({value:e,onChange:t}){let o=[...new Set([...Ti,e??Ti[0]])].sort((n,s)=>n-s);return i`
    <${P}
      label=${r("slow.clock")}
      value=${e}
      onChange=${t}
      choices=${[{value:null,label:r("clock.none")},...o.map(n=>({value:n,label:no(n)}))]}
    />
    ${e&&i`
        <p class="aside">${r("slow.clock.how")}</p>
      `}
  `}var yc=30;function Ei({children:e}){let t=H(D("game")),[o,n]=$(D("public")!==null&&!mt.privateOnly),[s,a]=$(!1),[l,c]=$(null);async function m(p){await Ot(),await si({...p,private:!o,...s&&{slow:s,turn_seconds:l}})}let u=i`
    ${!o&&i`
        <${Q} label=${r("slow.choose")} on=${s} onChange=${a} />
      `}
    ${s&&i`
        <${mn} value=${l} onChange=${c} />
      `}
    ${!mt.privateOnly&&!s&&i`
        <${Q} label=${r("host.public")} on=${o} onChange=${n} />
      `}
    ${o&&i`
        <p class="aside">${r("host.rated")}</p>
      `}
    <button class="button primary">${r("host.create")}</button>
  `;return i`
    <${v} title=${r("host.title")} kind="narrow">
      <${Jt} among=${dt} game=${t} />
      <${Me}
        key=${t.id}
        game=${t}
        kind="panel"
        clockless=${s}
        usualClock=${o?yc:null}
        before=${i`
          <${ht} ...${vt()} />
        `}
        after=${u}
        onChosen=${m}
      />
      ${e}
    <//>
  `}var Qt=Tt("push","unasked"),Ct=I(null),le=()=>isSecureContext&&"PushManager"in window&&"serviceWorker"in navigator,wc=()=>le()&&Qt.value==="yes"&&Notification.permission==="granted";async function Ts(){let{pushManager:e}=await navigator.serviceWorker.ready;await navigator.locks.request("sobremesa.push",async()=>{let t=await e.getSubscription(),o=!!E.peek().token;if(o&&wc())return bc(e,t);Ct.value=null,await t?.unsubscribe(),o&&t&&await et("DELETE","/me/push")})}async function bc(e,t){let o=await et("GET","/me/push"),n=t;if(!n||!o.subscribed){await t?.unsubscribe();let{key:m}=await Mo("GET","/push/key");n=await e.subscribe({userVisibleOnly:!0,applicationServerKey:m})}let{endpoint:s,keys:a}=n.toJSON(),{timeZone:l}=Intl.DateTimeFormat().resolvedOptions(),c=l==="Etc/Unknown"?void 0:l;await et("PUT","/me/push",{endpoint:s,keys:a,language:gt(),time_zone:c}),Ct.value={...o,subscribed:!0}}async function un(){let e=await Notification.requestPermission();if(Qt.value=e==="granted"?"yes":"no",e==="denied"&&S(r("alerts.denied")),e==="granted")try{await No(),await Ts(),S(r("push.done"))}catch(t){console.warn(t),Qt.value="no",S(r("push.failed"))}}async function Ai(){Qt.value="no",await Ts()}async function Es(e,t,o){await et(t?"PUT":"DELETE",`/me/push${e}`,o),Ct.value=await et("GET","/me/push")}var Oi="";Rr(()=>{let e=`${E.value.token} ${gt()}`;e!==Oi&&Qt.peek()==="yes"&&le()&&Ts().catch(console.warn),Oi=e});var kc=168*3600*1e3,Ci=Tt("push-put-off",0),Os=()=>Qt.value==="unasked"&&Date.now()>=Ci.value&&(Ae()||le()&&Notification.permission!=="denied"),xc=()=>Ci.value=Date.now()+kc;function Pe({reason:e,room:t,onClose:o}){let[n,s]=$(!1),a=()=>(xc(),s(!1),o?.());if(!Os())return null;let l=()=>Ae()?s(!0):(un(),a()),m=i`
    <button class="button" onClick=${()=>(Qt.value="no",o?.())}>${r("push.no")}</button>
    <button class="button primary" onClick=${l}>${r("push.yes")}</button>
  `,u=i`
    <p>${r(`push.offer.${e}`)}</p>
  `;return!n&&!o?i`
      <section class="panel">
        ${u}
        <div class="buttons">${m}</div>
      </section>
    `:i`
    <${x} title=${r("push")} onClose=${a} footer=${!n&&m}>
      ${n?i`
              <${Xo} room=${t} />
            `:u}
    <//>
  `}var vc=900;function Ii({socket:e,code:t}){let[o,n]=$(null);return k(()=>Sc(e),[e]),k(()=>Tc(t),[t]),k(()=>{let[s,a]=[e.state.peek(),0],l=e.state.subscribe(c=>{let m=s&&c&&_c(s,c);m&&Os()&&(a=setTimeout(()=>n(m),vc)),s=c});return()=>(l(),clearTimeout(a))},[e]),o&&i`
      <${Pe} reason=${o} room=${t} onClose=${()=>n(null)} />
    `}function _c(e,t){let{room:o,legal:n,view:s}=t,a=e.legal.length||!e.view||!e.room.slow,l=t.seat!==null&&!n.length&&s&&!s.sheet;return a&&l&&o.slow&&o.seats.some(c=>c?.elsewhere)?"turn":Bi(t)&&!Bi(e)?"evening":null}var Bi=({room:{plan:e},person:t})=>e&&[...e.coming,...e.not_coming].includes(t??"");function Sc(e){let{pathname:t}=it.peek(),o=a=>e.send({type:"look",on:a}).catch(()=>{}),n=()=>o(!document.hidden);document.addEventListener("visibilitychange",n);let s=[()=>document.removeEventListener("visibilitychange",n),e.troubled.subscribe(a=>!a&&document.hidden&&o(!1)),it.subscribe(a=>{let l=e.state.peek()?.room;a.pathname!==t&&(l?.slow||l?.name)&&o(!1)})];return()=>s.forEach(a=>a())}function Tc(e){async function t(){if(document.hidden)return;let n=await navigator.serviceWorker?.getRegistration();for(let s of await n?.getNotifications?.()??[])s.data?.url===we(`/r/${e}`)&&s.close()}let o=()=>t().catch(console.warn);return o(),document.addEventListener("visibilitychange",o),()=>document.removeEventListener("visibilitychange",o)}var Ec=["sit","ask_seat","claim"];function R({session:e,command:t,kind:o="",onSent:n,children:s}){function a(){n?.(),Ec.includes(t.type)?e.askByName(t):e.ask(t)}return i`
    <button class="button ${o}" onClick=${a}>${s}</button>
  `}var pt=({session:e,page:t,kind:o="",children:n})=>i`
  <button class="button ${o}" onClick=${()=>e.open(t)}>${n}</button>
`,pn=({room:e,match:t,kind:o,children:n})=>i`
  <a
    class=${o}
    href=${w(`/m/${t}?room=${e.code}`)}
    target=${_t(e).length>1?"_blank":void 0}
  >
    ${n}
  </a>
`;var Ui=10,Oc=5e3;function Ri({session:e,state:{room:t}}){let[,o]=$(0),n=(Date.now()/1e3-(t.called_at??0))/60,s=Math.min(Ui,Math.ceil(Ui-n));N(()=>o(Date.now()),s>0?Oc:null);let a=y(async()=>s>0||e.ask({type:"call"}));return t.name&&i`
      <button class="button" aria-disabled=${s>0} onClick=${a}>
        <${nt} name="bell" />
        ${s>0?r("call.again",{n:s}):r("call")}
      </button>
    `}var Ac=6e4;async function fn(e,t){let o=await fetch(w(`/api/v1${e}`),{headers:{Authorization:`Bearer ${E.peek().token}`}}).catch(()=>Promise.reject(new yt("offline")));if(!o.ok)throw new yt("unavailable");let n=URL.createObjectURL(await o.blob());Object.assign(document.createElement("a"),{href:n,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(n),Ac)}var dn=({room:{plan:e},person:t})=>!!(e&&t&&![...e.coming,...e.not_coming].includes(t));function As({session:e,state:{room:t,person:o}}){let n=(s,a)=>i`
    <button
      class="button answer"
      aria-pressed=${t.plan?.[s?"coming":"not_coming"].includes(o??"")}
      onClick=${()=>e.ask({type:"answer",coming:s})}
    >
      ${a}
    </button>
  `;return[n(!0,r("plan.yes")),n(!1,r("plan.no"))]}function Li(e){let{room:t}=e.state,{plan:o}=t,n=y(()=>fn(`/rooms/${t.code}/calendar.ics`,"sobremesa.ics"));if(!o)return null;let s=(a,l)=>l.length>0&&i`
      <p>${r("labelled",{label:a,text:V(l.map(c=>A(t,c)))})}</p>
    `;return i`
    <p class="evening-time">
      <time datetime=${new Date(1e3*o.at).toISOString()}>${be(o.at)}</time>
      <small>
        ${[r("plan.your_time"),o.weekly&&r("plan.weekly")].filter(Boolean).join(" · ")}
      </small>
    </p>
    <div class="buttons"><${As} ...${e} /></div>
    <div class="answered" role="status">
      ${[s(r("plan.coming"),o.coming),s(r("plan.not_coming"),o.not_coming)]}
    </div>
    <button class="button" onClick=${n}>
      <${nt} name="calendar" />
      ${r("plan.calendar")}
    </button>
  `}var Cc=500;function Mi(e){try{let t=new URL(e??"");return t.protocol==="https:"&&!t.username&&!t.password?t:null}catch{return null}}function Bc(e){let t=/^[\w-]+(\.[\w-]+)+(\/\S*)?$/.test(e);return Mi(t?`https://${e}`:e.match(/\bhttps:\/\/\S+/i)?.[0])}function hn({room:e}){let t=Mi(e.link);return t&&i`
      <a class="button video-link" href=${t.href} target="_blank" rel="noopener noreferrer">
        ${r("link.join")}
        <small dir="ltr">${t.host}</small>
      </a>
    `}function Pi({session:e,state:t,onClose:o}){let[n,s]=$(t.room.link??""),a=y(async()=>{let l=n.trim()&&Bc(n.trim())?.href;if(l===void 0||l.length>Cc)return S(r("link.bad"));await e.ask({type:"set_table",link:l})&&o()});return i`
    <${x} title=${r("link")} onClose=${o}>
      <form class="stack" onSubmit=${j(a)}>
        <${rt}
          label=${r("link.address")}
          value=${n}
          onInput=${s}
          placeholder="https://"
          inputmode="url"
          autocapitalize="none"
          autocomplete="off"
          spellcheck=${!1}
          autofocus
        />
        <p class="aside">${r("link.how")}</p>
        <button class="button primary">${r("save")}</button>
      </form>
    <//>
  `}var ho=e=>!!(e.name||e.link);function Di(e){let{session:t,state:o}=e,{room:n}=o,s=(a,l)=>lt(o)&&i`
      <${pt} session=${t} page=${a} kind="quiet">${l}<//>
    `;return i`
    <${Li} ...${e} />
    <${Ri} ...${e} />
    <${hn} room=${n} />
    <div class="buttons">
      ${n.name&&s("plan",n.plan?r("plan.change"):r("plan.set"))}
      ${s("link",n.link?r("link.change"):r("link.pin"))}
    </div>
  `}var Ni=e=>ho(e.state.room)&&i`
    <section class="panel gathering">
      <h2>${e.state.room.plan?r("plan"):r("gathering")}</h2>
      <${Di} ...${e} />
    </section>
  `,Fi=({session:e,state:t,onClose:o})=>i`
  <${x} title=${r("gathering")} kind="gathering" onClose=${o}>
    <${Di} session=${e} state=${t} />
  <//>
`;var Ic=["none","turns","winner"];function De({session:e,state:t}){let o=t.room.rotation??"none";if(!nn(t.room))return null;let n=i`
    <p class="aside">${r(`rotation.${o}.how`)}</p>
  `;return Z(t)?i`
    <${Ht}
      label=${r("rotation")}
      kind="rotation"
      value=${o}
      choices=${Ic.map(s=>({value:s,label:r(`rotation.${s}`)}))}
      onChange=${s=>e.ask({type:"set_table",rotation:s})}
    />
    ${n}
  `:o!=="none"&&n}var Uc=500;function $n({room:e,host_ms:t}){return Ie(e)?r("start.waiting",{name:Ie(e)}):t==null?r("start.no_host"):""}function gn({session:e,state:{room:t,host_ms:o}}){let[,n]=$(0),s=o!=null&&Ue(t);if(N(()=>n(performance.now()),s?Uc:null),!s)return null;let a=Math.max(1,Math.ceil((e.heardAt+o-performance.now())/1e3));return i`
    <p class="aside centred" role="timer">
      ${r("host.countdown",{name:A(t,t.host_person),n:a})}
    </p>
  `}function Ne(e){return e.seat!==null?"":[e.watching&&r(`watching.${e.watching}`),Rc(e)].filter(Boolean).join(" ")}function Rc({room:e,person:t}){if(Pt(e,t)!==null)return r("queue.kept");let o=uo(e,t);return o?e.phase==="playing"&&Xt(e).length?Ie(e)?r("queue.asked",{name:Ie(e)}):r("start.no_host"):o===1?r("queue.first"):r("queue.place",{n:o}):""}function Fe({session:e,state:t,kind:o="primary"}){let{room:n,person:s}=t,a=n.claims?.find(({person:p})=>p===s),l=a&&ut(n,a.claimed)?.seat!=null&&po(n,a).length>0,c=Pt(n,s),m=(p,f,h=o)=>i`
    <${R} session=${e} kind=${h} command=${p}>${f}<//>
  `;if(c!==null)return m({type:"sit",seat:c},r("chair.back"));if(t.seat!==null||!Ue(n)||l)return null;if(uo(n,s))return m({type:"withdraw"},r("queue.leave"),"leave-queue");let u=n.phase==="lobby"&&n.seats.includes(null);return m({type:"ask_seat"},r(u?"sit":"queue.join"))}var ce=e=>({names:V(e.map(X)),n:e.length});function He(e){let t=(e.next_seats??[]).flatMap(p=>ut(e,p)??[]),o=p=>e.seats[p.seat??-1]?.ready,n=_t(e).filter(p=>p.seat!==null),s=n.filter(({person:p,seat:f,away:h})=>h&&(e.next_seats?.[f??-1]??p)===p),a=s.filter(p=>p.gone),l=t.filter(p=>p.seat!==null&&!p.away),c=l.length?l:n.filter(p=>!p.away),m=e.slow?n.filter(p=>!e.seats[p.seat??-1]?.stand_in):c,u=m.filter(o);return{players:t,gone:a,steppedOut:s.filter(p=>!p.gone),asked:u,awaited:e.slow||l.length||!u.length?m.filter(p=>!o(p)):[],stalled:e.kind!=="private"&&(a.length>0||!n.length)}}var Cs=e=>e.seats.every((t,o)=>(t?.person??null)===e.next_seats?.[o]),$o=e=>e.seats.some((t,o)=>t?.away||t?.bot&&!e.result?.[o]?.bot)||e.unrated==="left_early";function yn(e){let{room:t,person:o}=e,{players:n,asked:s,awaited:a,gone:l,steppedOut:c,stalled:m}=He(t),u=f=>f.person===o;if(t.kind==="daily")return"";if(t.held&&!e.is_host)return r("rematch.held",{name:A(t,t.host_person)});if(m)return l.length?r("rematch.gone",ce(l)):"";if(c.length&&t.kind!=="private")return r("rematch.stepped_out",ce(c));if(a.some(u))return s.length?r("rematch.asked",ce(s)):"";let p=a.length?r("rematch.awaited",ce(a)):"";return a.some(f=>f.elsewhere)&&(p+=` ${r("slow.may_close")}`),!a.length&&!s.length&&!e.is_host&&(p=$n(e)),n.some(u)?e.seat===null?`${r("rematch.you_play")} ${p}`.trim():p:`${e.seat===null?Ne(e):r("rematch.you_rest")} ${p}`.trim()}function Hi({session:e,state:t,onClose:o}){let{room:n,seat:s,person:a}=t,{players:l,awaited:c,stalled:m}=He(n),u=bt=>bt.person===a,p=n.kind!=="daily",f=!e.frame,h=_t(n).length>1,d=n.kind==="quick"&&s!==null,g=lt(t)&&c.length>0&&!c.some(u),b=f&&s!==null&&l.some(u)&&!!n.queue?.length,C=d&&!m&&$o(n)&&c.some(u),L=(bt,Nt)=>i`
    <${R} session=${e} command=${{type:bt}} onSent=${o}>${Nt}<//>
  `,q=bt=>i`
    <${pt} session=${e} page=${bt}>${r(bt)}<//>
  `,$t=(bt,Nt)=>i`
    <a class="button" href=${w(bt)}>${Nt}</a>
  `;async function jt(){o(),await e.ask({type:"reopen"})&&e.ask({type:"start"})}return i`
    <${x} title=${r("result.more")} kind="menu" onClose=${o}>
      <div class="menu-pages">
        ${Z(t)&&q("change")}
        <${pn} room=${n} match=${n.match} kind="button">${r("review")}<//>
        ${g&&i`
            <button class="button" onClick=${jt}>${r("rematch.now")}</button>
          `}
        ${Z(t)&&h&&L("reopen",r("reopen"))}
        ${b&&L("leave",r("leave.for_next"))}
        ${C&&L("rematch",r("rematch.anyway"))}
        ${d&&!$o(n)&&$t(`/quick?game=${n.game}`,r("quick.again"))}
        ${h&&q("chat")} ${p&&q("people")}
        ${p&&f&&q("standings")} ${ho(n)&&q("gathering")}
        ${n.slow&&q("slow")} ${lt(t)&&!n.name&&q("keep")}
        ${$t("/",r("home"))}
      </div>
      <${De} session=${e} state=${t} />
    <//>
  `}var qi=e=>[...e.keys()].sort((t,o)=>(e[t].place??0)-(e[o].place??0));function wn(e,t){let o=n=>qi(e).map(s=>n[s]);return Lo(o(K(e)),o(t))}var Bs=({outcome:e})=>e&&i`
    <span class="pill outcome ${e}">${r(`outcome.${e}`)}</span>
  `,Is=({change:e})=>e!=null&&i`
    <small class=${W({"rating-change":!0,up:e>0,down:e<0})}>
      ${r("rating_change",{change:e?Ft(e):"±0"})}
    </small>
  `;function Zt(e,t=null){let o=K(e),n=l=>o.filter((c,m)=>e[m].outcome===l),[s,a]=[n("won"),n("drew")];return t!==null&&e[t].outcome==="won"?r("headline.you_won"):s.length?r("headline.won",{names:V(s),n:s.length}):a.length===e.length?r("headline.all_drew"):a.length?r("headline.drew",{names:V(a)}):r("headline.no_winner")}function Lc({played_on_by:e,took_over_from:t=[]},o){let n=r(o?"played_on_by.bot.you":"played_on_by.bot");return[t.length&&r("took_over_from",{names:V(t.map(X))}),e&&(e.bot?n:r("played_on_by",{name:X(e)}))].filter(Boolean)}function bn({players:e,totals:t,you:o=null}){let n=K(e);return i`
    <ol class="rows outcomes">
      ${qi(e).map(s=>i`
          <li class=${W({you:s===o})}>
            <span class="who">
              <bdi translate=${!1}>${n[s]}</bdi>
              ${[...e[s].bot||e[s].program?[r("bot")]:[],...s===o?[r("you")]:[],...Lc(e[s],s===o)].map(a=>i`
                  <small>${a}</small>
                `)}
              <${Is} change=${e[s].rating_change} />
            </span>
            <span class="standing">
              <${Bs} outcome=${e[s].outcome} />
              <b>${U(t[s])}</b>
            </span>
          </li>
        `)}
    </ol>
  `}function Us(e,t){let o=`${e.phase} ${ui(e)}`,n=st(o);k(()=>{n.current!==o&&t.refresh(),n.current=o},[o])}function Rs(e){let t=_(e.kind==="daily"?null:`/rooms/${e.code}/standings`);return Us(e,t),t}var Ls=({state:e,entries:t,caption:o})=>i`
  <table class="figures standings">
    <thead>
      <tr>
        <th scope="col">${o??r("standings.player")}</th>
        <th scope="col">${r("standings.won")}</th>
        <th scope="col">${r("standings.drawn")}</th>
        <th scope="col">${r("standings.played")}</th>
      </tr>
    </thead>
    <tbody>
      ${t.map(n=>i`
          <${Mc} key=${n.person} entry=${mi(e.room,n)} you=${e.person} />
        `)}
    </tbody>
  </table>
`;function Mc({entry:e,you:t}){let{points_for:o=0,points_against:n=0}=e,s=o!==0||n!==0;return i`
    <tr class=${W({you:e.person===t})}>
      <th scope="row">
        <bdi translate=${!1}>${X(e)}</bdi>
        ${s&&i`
            <small>
              ${r("standings.points",{scored:U(o),conceded:U(n)})}
            </small>
          `}
      </th>
      <td><b>${e.won}</b></td>
      <td>${e.drawn??0}</td>
      <td>${e.played}</td>
    </tr>
  `}function kn({state:e,kind:t="",children:o}){let{evening:n=[],entries:s=[]}=Rs(e.room).data??{};return s.length<2?null:i`
    <section class="tally-so-far ${t}">
      <${Ls}
        state=${e}
        entries=${n.length?n:s}
        caption=${r(n.length?"standings.evening":"standings.all")}
      />
      ${o}
    </section>
  `}var Pc=10;function zi(e){let{session:t,state:o,onClose:n}=e,{room:s}=o,a=Rs(s),l=lt(o)&&i`
      <${pt} session=${t} page="keep">${r(s.name?"keep.rename":"keep")}<//>
    `;return i`
    <${x} title=${s.name??r("standings")} onClose=${n} footer=${l}>
      ${a.data?i`
              <${Dc} ...${e} standings=${a.data} />
            `:i`
              <${T} ...${a} />
            `}
      <${Nc} room=${s} />
    <//>
  `}function Dc({session:e,state:t,onClose:o,standings:n}){let[s,a]=$(r("standings.all"));if(!n.entries.length)return i`
      <p class="aside">${r("standings.none")}</p>
    `;let l={[r("standings.all")]:n.entries};n.evening.length&&(l[r("standings.evening")]=n.evening);for(let[m,u]of Object.entries(n.games))l[H(m).title]=u;let c=ie(t.room).filter(({person:m})=>n.entries.some(u=>u.person===m));return i`
    <${P}
      bare
      label=${r("standings")}
      value=${s}
      onChange=${a}
      choices=${Object.keys(l).map(m=>({value:m,label:m}))}
    />
    <${Ls} state=${t} entries=${l[s]??n.entries} />
    ${c.length>0&&i`
        <details>
          <summary>${r("claim.ask")}</summary>
          <div class="buttons">
            ${c.map(m=>i`
                <${R}
                  session=${e}
                  command=${{type:"claim",person:m.person}}
                  onSent=${o}
                >
                  ${r("claim.as",{name:X(m)})}
                <//>
              `)}
          </div>
        </details>
      `}
  `}function Nc({room:e}){let t=Lt(`/rooms/${e.code}/matches?limit=${Pc}`,"matches");Us(e,t);let o=y(()=>fn(`/rooms/${e.code}/matches.csv`,"sobremesa-matches.csv")),n=t.rows;return t.error?i`
      <${T} ...${t} />
    `:n.length?i`
    <button class="button" onClick=${o}>
      <${nt} name="download" />
      ${r("standings.download")}
    </button>
    <h3>${r("standings.matches")}</h3>
    <ul class="rows">
      ${n.map(({match:s,game:a,options:l,players:c,totals:m,finished:u})=>i`
          <li key=${s}>
            <${pn} room=${e} match=${s}>
              <span class="who">
                ${Zt(c)}
                <small>${Lo(K(c),m.map(U))}</small>
                <small>${`${Y({game:a,options:l})} · ${ct(u)}`}</small>
              </span>
            <//>
          </li>
        `)}
    </ul>
    <${Mt} more=${t.more} />
  `:null}var Gi=864e5,Fc=365*Gi,Hc="20:00";function Ms(e){let t=new Date(e-6e4*new Date(e).getTimezoneOffset()).toISOString();return{date:t.slice(0,10),time:t.slice(11,16)}}function ji({session:e,state:t,onClose:o}){let{plan:n}=t.room,s=Date.now(),a=n?Ms(1e3*n.at):{...Ms(s+Gi),time:Hc},[l,c]=$(a.date),[m,u]=$(a.time),[p,f]=$(n?.weekly??!1),h=n&&l===a.date&&m===a.time,d=y(async()=>{let b=h?n.at:new Date(`${l}T${m}`).getTime()/1e3;if(!h&&1e3*b<Date.now())return S(r("plan.past"));let C=h?n.time_zone:Intl.DateTimeFormat().resolvedOptions().timeZone;await e.ask({type:"plan",at:b,time_zone:C,weekly:p})&&(h||e.ask({type:"answer",coming:!0}),o())}),g=i`
    <button class="button primary" form="plan-form">${r("save")}</button>
  `;return i`
    <${x} title=${r("plan")} onClose=${o} footer=${g}>
      <form id="plan-form" class="stack" onSubmit=${j(d)}>
        <div class="day-and-hour">
          <${rt}
            label=${r("plan.date")}
            type="date"
            value=${l}
            onInput=${c}
            max=${Ms(s+Fc).date}
            required
          />
          <${rt}
            label=${r("plan.time")}
            type="time"
            value=${m}
            onInput=${u}
            required
          />
        </div>
        <${Q} label=${r("plan.weekly")} on=${p} onChange=${f} />
        <p class="aside">${n&&!h?r("plan.asks_again"):r("plan.zones")}</p>
      </form>
      ${n&&i`
          <${B}
            label=${r("plan.clear")}
            warning=${r("plan.clear.warning")}
            onConfirm=${()=>(e.ask({type:"plan",at:null}),o())}
          />
        `}
    <//>
  `}function Ki({session:e,state:t,onClose:o}){let{room:n}=t,[s,a]=$(n.game),[l,c]=$(n.aids!==!1),m=H(s);async function u(f){await e.ask({type:"set_rules",...f})&&(rn(n.game,{seats:n.seats.length,options:n.options}),l!==(n.aids!==!1)&&e.ask({type:"set_table",aids:l}),o())}let p=i`
    <button class="button primary" form="rules-form">${r("change.save")}</button>
  `;return i`
    <${x} title=${r("change")} onClose=${o} footer=${p}>
      <${P}
        label=${r("game")}
        value=${s}
        onChange=${a}
        choices=${dt.map(f=>({value:f.id,label:f.title}))}
      />
      <${Me}
        key=${s}
        game=${m}
        initial=${{...qc(n,m),turn_seconds:n.turn_seconds??null}}
        clockless=${n.slow}
        kind="stack"
        onChosen=${u}
        after=${i`
          <${Q} label=${r("aids.allowed")} on=${l} onChange=${c} />
        `}
      />
    <//>
  `}function qc(e,t){if(t.id===e.game)return{seats:e.seats.length,options:e.options};let o=Ce(e).length,n=Re(t);return n&&n.seats>=Math.min(o,Math.max(...t.seats))?n:{seats:t.seats.find(a=>a>=Math.max(o,e.seats.length))??t.seats.at(-1),options:zc(e,t)}}function zc(e,t){let o=H(e.game),n=o.presets[Le(o,e.seats.length,e.options)],{options:s}=t.presets.find(({name:c})=>c===n?.name)??t.presets[0],a=e.options.max_deals;return a!==Rt(o,n?.options??{}).max_deals?{...s,max_deals:a}:s}var Gc=40;function Vi({session:e,state:t,onClose:o}){let{room:n}=t,[s,a]=$(n.name??"");async function l(){await e.ask({type:"keep",name:s.trim()})&&(S(r("keep.done")),o())}return i`
    <${x} title=${r(n.name?"keep.rename":"keep")} onClose=${o}>
      <form class="stack" onSubmit=${j(l)}>
        <p class="aside">${r("keep.how")}</p>
        <${rt}
          label=${r("keep.name")}
          placeholder=${r("keep.example")}
          value=${s}
          onInput=${a}
          maxlength=${Gc}
          dir="auto"
          required
          autofocus
        />
        <button class="button primary">${r("save")}</button>
      </form>
      ${n.name&&n.owner===t.person&&i`
          <${B}
            label=${r("keep.release")}
            warning=${r("keep.release.warning")}
            onConfirm=${()=>(e.ask({type:"release"}),o())}
          />
        `}
    <//>
  `}var xn=({session:e,state:t})=>i`
  ${lt(t)&&i`
      <${Q}
        label=${r("lock")}
        on=${!!t.room.locked}
        onChange=${o=>e.ask({type:"set_table",locked:o})}
      />
    `}
  ${t.room.locked&&i`
      <p class="aside">${r("news.locked")}</p>
    `}
`;function Wi({session:e,state:t,person:o,onClose:n}){let{room:s}=t,[a,l]=$(!1),[c]=$(lt(t)&&!s.locked),m=A(s,o),u=y(async()=>{a&&!await e.ask({type:"set_table",locked:!0})||(e.ask({type:"remove",person:o}),n())}),p=i`
    <button class="button" onClick=${n}>${r("cancel")}</button>
    <button class="button primary" onClick=${u}>${r("remove",{name:m})}</button>
  `;return i`
    <${x} title=${r("remove",{name:m})} kind="menu" onClose=${n} footer=${p}>
      <p>${r(s.kind==="private"?"remove.until":"remove.warning",{name:m})}</p>
      ${c&&i`
          <${Q} label=${r("lock")} on=${a} onChange=${l} />
          <p class="aside">${r("lock.why")}</p>
        `}
    <//>
  `}function Yi({session:e,state:t,then:o,onClose:n}){let s=y(async()=>{await Ot(),n(),o&&e.ask(o)}),a=y(c=>ot("PATCH","/me",{face:c})),l=ut(t.room,t.person)?.face;return i`
    <${x} title=${r(o?"identity.needed":"identity")} onClose=${n}>
      <form class="stack" onSubmit=${j(s)}>
        <${ht} ...${vt()} autofocus=${!!o} />
        ${!o&&i`
            <${jo} value=${l} onChange=${a} />
          `}
        <button class="button primary">${r(o?"continue":"save")}</button>
      </form>
    <//>
  `}var jc=20,Kc=.99;function me(e){let t=Math.abs(e)<10?Number(e.toPrecision(2)):Math.round(e);return r("coach.points",{n:t,points:t.toLocaleString(gt())})}function Ps(e,t){let o=`the.${e===t.uomoNero?"uomo_nero":ks(e,t)??_e(e)}`;return r(Et(o)?o:"the.card",{card:Gr(e,t)})}function Vc(e,t){let o=e.map(n=>{let s=_e(n)===1?"ace":ks(n,t);return s?r(`rank.${s}`):`${_e(n)}`});return new Intl.ListFormat(gt(),{type:"disjunction"}).format(new Set(o))}function Wc(e){let t=Math.round(10*e);return e===1?r("odds.certain"):r(t===0?"odds.rarely":t===10?"odds.nearly_always":"odds.in_ten",{n:t})}function Yc({kind:e,cards:t=[],count:o,value:n},{game:s}){if(e==="takes")return[t.length?".suit":"",t.length];if(e==="last_capture")return["",t.length];if(e==="plays_for_all"||e==="all_in_reach")return[Et(`fact.${e}.${s}`)?`.${s}`:"",o??0];if(e==="ducks")return[n?"":".none",n??0];if(e==="wins_trick"){let a=(M[s].lowestWins?-1:1)*(n??0);return[a>0?"":a?".costly":".none",Math.abs(a)]}return[o===0?".none":"",o??n??0]}function ue(e,t){let{kind:o,cards:n=[],count:s,value:a,seat:l,chance:c,points:m}=e,{pack:u,names:p}=t,[f,h]=Yc(e,t),d=r(`fact.${o}${f}`,{n:h,count:s??0,value:a??0,cards:V(n.map(C=>Ps(C,u))),ranks:Vc(n,u),suit:n.length?r(`suit.${zr(n[0],u)}`):"",name:p[l??0],odds:Wc(o==="plays_for_all"?Math.min(c??0,Kc):c??0),points:me((/^ducks$|penalty|jack/.test(o)?a:m)??0)}),g=d[0].toUpperCase()+d.slice(1);return(o.includes("sweep")||o==="nothing_to_take")&&a&&a<=jc?`${r("fact.leaves",{value:a})} ${g}`:g}var ea="7o",oa="8e",Xc=["9e","10e","1e"],pe=e=>e.filter(t=>t.take?.length),Xi=e=>ro(e).map(_e).join(" + "),Ji=({table:e},t)=>pe(t).some(o=>o.take?.length===e.length)&&r("guide.sweep"),Qi=(e,t)=>pe(t).some(o=>ro(o).includes(ea))&&r("guide.velo"),Jc={once:[(e,t,o,n)=>{let[s]=n?[]:pe(t);return s&&r("guide.capture",{card:Ps(s.card??"",o),sum:Xi(s)})},Ji,Qi,({captured:e},t,o,n)=>{let[s]=n?.view.captured[0]===e[0]?pe(n.legal):[];return s&&r("guide.missed",{sum:Xi(s)})},({hand:e})=>e.length>1&&e.includes(ea)&&r("guide.keep_velo"),(e,t)=>t.length>1&&!pe(t).length&&r("guide.trail"),(e,t)=>pe(t).length>1&&r("guide.choice"),({stock:e})=>!e&&r("guide.last_hand"),({stock:e,hand:t})=>e>0&&e<30&&t.length===3&&r("guide.refill")],reminders:[Ji,Qi,(e,t)=>t.length>1&&pe(t).length>0&&r("guide.find"),(e,t)=>t.length>1&&r("guide.trail")]},go=({trick:e,hand:t})=>e.length>0&&t.some(o=>Ho(o)===Ho(e[0].card)),na=({trick:e})=>e.some(({card:t})=>Ho(t)==="c"||t===oa),Qc=({hand:e,trick:t,penalties:o=[]})=>![...e,...t.map(({card:n})=>n),...o.flat()].includes(oa),Zi=e=>e.trick.length>0&&!go(e)&&r("guide.discard"),ta=(e,t)=>go(e)&&t.length>1&&na(e)&&r("guide.duck"),Zc={reminders:[ta,(e,...t)=>e.hand.length>1&&Zi(e,...t)],once:[({passing:e})=>e&&r("guide.pass"),({trick:e})=>!e.length&&r("guide.lead"),e=>go(e)&&r("guide.follow"),Zi,ta,(e,t)=>Qc(e)&&(!e.trick.length||go(e)&&e.trick.length<3)&&t.some(({card:o})=>Xc.includes(o??""))&&r("guide.uomo_nero"),e=>go(e)&&e.trick.length===3&&!na(e)&&r("guide.clean"),({hand:e})=>e.length<=3&&r("guide.cappotto")]},vn={escoba:Jc,peppa:Zc};var _n=({label:e,cards:t,pack:o})=>i`
  <span class="move">
    <small>${e}</small>
    <${Wr} cards=${t} pack=${o} />
  </span>
`,qe=({label:e,move:t,pack:o})=>i`
  <${_n}
    label=${t.build?`${e} · ${r("review.build",{n:t.build})}`:e}
    cards=${ro(t)}
    pack=${o}
  />
`,ze=({label:e,move:t,facts:o=[],setting:n})=>i`
  <div class="explained">
    <${qe} label=${e} move=${t} pack=${n.pack} />
    <ul>
      ${o.map(s=>i`
          <li>${ue(s,n)}</li>
        `)}
    </ul>
  </div>
`;var Ge=Tt("attempt",null),te=({kind:e})=>e==="practice"||e==="guided",yo=({match:e,code:t},o)=>`/m/${e}?room=${t}&deal=${o+1}`;async function Ds(e){let{path:t,seat:o,frame:n}=e,{code:s}=await ot("POST",`${t}/practice`,{seat:o,frame:n});Ge.value={...e,code:s},G(`/r/${s}`)}function Sn({kind:e="",...t}){let o=y(()=>Ds({...t,from:it.value.pathname+it.value.search}));return i`
    <button class="button ${e}" onClick=${o}>${r("coach.try")}</button>
  `}function sa({game:e}){let t=y(async()=>{G(`/r/${(await ot("POST","/guided-deals",{game:e})).code}`)});return e in vn&&i`
      <button class="button" onClick=${t}>${r("guide.start")}</button>
    `}var Ns=e=>i`
  <${e.state.room.kind==="guided"?em:tm} ...${e} />
`;function tm({state:e}){let{room:t,turn:o,legal:n}=e,[s]=$(o),a=Ge.value;if(a?.code!==t.code)return null;let{made:l,better:c}=a,m=(l.pass??[l.card??""]).every(p=>e.view?.hand.includes(p)),u=o===s&&n.length>0&&m;return i`
    <div class="banner guide">
      <${qe}
        label=${r(u?"review.made":"review.better")}
        move=${u?l:c}
        pack=${M[t.game].pack(t.options)}
      />
      <p role="status">${r(u?"practice.before":"practice.after")}</p>
    </div>
  `}function em({session:e,state:t}){let{room:o,view:n,legal:s,turn:a}=t,[l]=$(a),[c,m]=$(!1),u=st(new Set),p=st(null),f=Uo(()=>{let[d,g]=[M[o.game].pack(o.options),p.current],{once:b,reminders:C}=vn[o.game],q=(s.length?[...b.filter($t=>!u.current.has($t)),...C]:[]).find($t=>$t(n,s,d,g));return u.current.add(q),p.current={view:n,legal:s},()=>q?.(n,s,d,g)||r(s.length===1?"guide.only":"guide.alone")},[a]),h=!c&&a===l&&s.length>0;return i`
    <div class="banner guide">
      <p role="status">${h?r(`guide.welcome.${o.game}`):f()}</p>
      <div class=${W({answers:!0,spare:!h})}>
        <button
          class="button primary"
          aria-disabled=${!s.length}
          onClick=${()=>h?m(!0):s.length&&e.askHint()}
        >
          ${r(h?"next":"guide.show")}
        </button>
      </div>
    </div>
  `}function Fs({stage:e,move:t,facts:o}){let[n,s]=$(!1),a=o.filter(u=>!u.move),[l,...c]=o.filter(u=>u.move),m=ue(o[0],e);return k(()=>re(m),[m]),i`
    <div class="advice hint-reason">
      <p>${m}</p>
      ${o.length>1&&i`
          <button onClick=${()=>s(!0)}>${r("coach.why")}</button>
        `}
    </div>
    ${n&&i`
        <${x} title=${r("hint")} kind="reasons" onClose=${()=>s(!1)}>
          <${ze} label=${r("hint")} move=${t} facts=${a} setting=${e} />
          ${l&&i`
              <${ze}
                label=${r("coach.instead")}
                move=${l.move}
                facts=${c}
                setting=${e}
              />
              <p><b>${ue(l,e)}</b></p>
            `}
          ${o.some(u=>u.chance&&u.kind!=="plays_for_all")&&i`
              <p class="aside">${r("coach.odds")}</p>
            `}
        <//>
      `}
  `}function Hs({game:e,options:t},o){let n=[...ao(e,t),e,t.deck,t.sevens];return r(n.map(s=>`${o}.${s}`).find(Et)??o)}function ee({stage:e,sheet:t}){let o=se(e),n=M[e.game].lowestWins?-1:1,s=Math.max(...e.view.totals.map(m=>U(m).length)),a=ao(e.game,e.options).map(m=>Wo(e.game,m)),l=m=>Ko(e)&&e.options.teams&&i`
      <span class="side-mark ${Go(e,e.seat,m)}" />
    `,c=m=>o.map(([u])=>i`
        <td>${m(u)}</td>
      `);return i`
    <div class="sheet-frame">
      <table
        class=${W({figures:!0,sheet:!0,wide:o.length>2,widest:o.length>4})}
        style=${{"--sides":o.length,"--digits":s}}
      >
        <thead>
          <tr>
            <td />
            ${o.map(m=>i`
                <th scope="col" class=${W({you:m.includes(e.seat??-1)})}>
                  ${l(m[0])}
                  ${m.map(u=>i`
                      <bdi translate=${!1} title=${e.names[u]}>${e.names[u]}</bdi>
                    `)}
                </th>
              `)}
          </tr>
        </thead>
        <tbody class="sums">
          <tr class="totals">
            <th scope="row">
              ${r("sheet.total")}
              ${n<0&&i`
                  <small>${r("lowest_wins")}</small>
                `}
            </th>
            ${c(m=>U(e.view.totals[m]))}
          </tr>
          <tr>
            <th scope="row">${r("sheet.deal")}</th>
            ${c(m=>Ft(t.points[m]))}
          </tr>
        </tbody>
        <tbody>
          ${t.lines.map(({kind:m,counts:u,points:p})=>i`
              <tr>
                <th scope="row">
                  ${Hs(e,`line.${m}`)}
                  <small>${Hs(e,`why.${m}`)}</small>
                </th>
                ${c(f=>i`
                    <b
                      class=${W({up:n*p[f]>0,down:n*p[f]<0})}
                    >
                      ${p[f]?Ft(p[f]):"–"}
                    </b>
                    ${Et(`count.${m}`)&&i`
                        <small>${r(`count.${m}`,{n:u[f]})}</small>
                      `}
                  `)}
              </tr>
            `)}
        </tbody>
      </table>
      ${a.length>0&&i`
          <p class="aside centred">${r("sheet.house_rules",{rules:a.join(" · ")})}</p>
        `}
    </div>
  `}function je({stage:e,sheet:t}){let o=t.lines.find(({kind:s})=>s==="cappotto"||s==="moon");if(!o)return null;let n=M[e.game].penalties?.(e.pack)??[];return i`
    <div class="cappotto">
      <div class="fan" aria-hidden="true">
        ${n.map((s,a)=>i`
            <span style=${{"--turn":a/(n.length-1)-.5}}>
              <${zo} line=${s} pack=${e.pack} />
            </span>
          `)}
      </div>
      <strong>${Hs(e,"cappotto")}</strong>
      <p>${r("cappotto.by",{name:e.names[o.counts.indexOf(1)]})}</p>
    </div>
  `}var Tn=({verdict:e})=>e!==null&&i`
    <p class=${e?"proof up":"proof down"} title=${r("proof.why")}>
      <${nt} name=${e?"shield":"close"} />
      ${r(e?"proof.good":"proof.bad")}
    </p>
  `;var om=1500;function qs({session:e,state:t}){let{room:o,seat:n}=t,s=t.view,[a,l]=$(null),c=Ut(s.deal,om),m=Ge.value?.code===o.code?Ge.value:null,u=y(()=>m?Ds(m):co(H(o.game),"easy")),p=i`
    <a class="button" href=${w(m?.from??yo(o,s.deal))}>
      ${r(m?"practice.back":"review")}
    </a>
    <button class="button primary" onClick=${u}>
      ${r(m?"coach.try":"practice.play")}
    </button>
  `,f=U(s.sheet.points[n??0]);return i`
    <div class="room-action">
      <button class="button primary" onClick=${()=>l(!0)}>${r("sheet")}</button>
    </div>
    ${(a??c)&&i`
        <${x}
          title=${r("sheet")}
          kind="scores"
          onClose=${()=>l(!1)}
          footer=${p}
        >
          <p>
            ${m&&`${r("practice.compared",{now:f,before:U(m.points)})} `}
            ${r(o.kind==="guided"?"guide.end":"practice.nothing")}
          </p>
          <${ee} stage=${e.stageOf(t,s)} sheet=${s.sheet} />
          <a class="button" href=${w("/")}>${r("home")}</a>
        <//>
      `}
  `}function Ke({game:e,options:t,seats:o=H(e).seats[0]}){let n=M[e],s=Rt(H(e),t??{}),a=n.pack(s),l=[...n.lesson(s,o).filter(m=>m!==!1),...ao(e,s).map(m=>ra(n,m))],c=[s.teams&&r(s.sides===2?"lesson.teams.of_three":"lesson.teams"),r(n.lowestWins?"lesson.lowest":"lesson.highest",{ending:qt(s,e)})];return i`
    <ol class="lesson">
      ${l.map(m=>ia(m,a))}
      <li class="goal">${aa(c)}</li>
    </ol>
    ${!t&&nm(e,a)}
  `}function nm(e,t){let o=M[e],n=`lesson.sizes.${e}`;return o.houseRules&&i`
      <details>
        <summary>${r("lesson.variants")}</summary>
        <ul class="lesson">
          ${Et(n)&&i`
              <li>${r(n)}</li>
            `}
          ${Object.keys(o.houseRules).map(s=>ia(ra(o,s),t))}
        </ul>
      </details>
    `}var ra=(e,t)=>[e.houseRules?.[t]??"",r(`lesson.rule.${t}`)],ia=([e,...t],o)=>i`
  <li>
    <div class="spread"><${zo} line=${e} pack=${o} /></div>
    ${aa(t)}
  </li>
`,aa=e=>i`
  <p>${e.filter(Boolean).join(" ")}</p>
`;var sm={start:"22:00",end:"08:00"},rm=Array.from({length:24},(e,t)=>`${t}:00`.padStart(5,"0"));function zs({label:e,on:t,change:o}){let[n,s]=$(null),a=y(async l=>{s(l),await o(l).finally(()=>s(null))});return i`
    <${Q} label=${e} on=${n??t} onChange=${a} />
  `}function la({room:e}){let[t,o]=$(!1);if(Ae())return i`
      <button class="button" onClick=${()=>o(!0)}>${r("push.switch")}</button>
      ${t&&i`
          <${x} title=${r("push")} onClose=${()=>o(!1)}>
            <${Xo} room=${e} />
          <//>
        `}
    `;let n=s=>s?un():Ai();return le()&&i`
      <${zs} label=${r("push.switch")} on=${!!Ct.value} change=${n} />
    `}var im=e=>new Date(`2000-01-01T${e}`).toLocaleTimeString(Dr(),{timeStyle:"short"});function am({quiet:e}){let t=n=>Es("/quiet",!!n,n??void 0);function o(n,s){let a=n[s==="start"?"end":"start"],l=[...new Set([...rm,n[s]])].filter(c=>c!==a);return i`
      <${P}
        label=${r(`push.quiet.${s}`)}
        value=${n[s]}
        choices=${l.sort().map(c=>({value:c,label:im(c)}))}
        onChange=${c=>t({...n,[s]:c}).catch(At)}
      />
    `}return i`
    <${zs}
      label=${r("push.quiet")}
      on=${!!e}
      change=${n=>t(n?sm:null)}
    />
    ${e&&i`
        <div class="push-hours">${o(e,"start")}${o(e,"end")}</div>
      `}
  `}var ca=()=>(le()||Ae())&&i`
    <section class="panel">
      <h2>${r("push")}</h2>
      <p class="aside">${r("push.what")}</p>
      <${la} />
      ${Ct.value&&i`
          <${am} quiet=${Ct.value.quiet} />
        `}
    </section>
  `,ma=({code:e})=>Ct.value?i`
        <${zs}
          label=${r("push.silence")}
          on=${Ct.value.silenced.includes(e)}
          change=${t=>Es(`/silenced/${e}`,t)}
        />
      `:i`
        <${la} room=${e} />
      `;function En({room:e}){let t=_(`/me/transfers${e?`?room=${e}`:""}`,o=>ot("POST",o));return t.data?i`
    <p>${r("carry.how")}</p>
    <${Oe} picture=${t.data} />
  `:i`
      <${T} ...${t} />
    `}var Gs=()=>E.value.token&&i`
    <p class="aside">${r("carry.replaces",{name:E.value.name||r("guest")})}</p>
  `;async function lm(){let e=D("room");if(e)return`/r/${encodeURIComponent(e)}`;let t=(await ft("/me/rooms").catch(()=>null))?.rooms[0];return t&&t.phase!=="finished"?`/r/${t.code}`:"/"}var cm=e=>et("POST","/transfers/check",{code:e}).then(t=>t.own?"own":"other",t=>J(t,"not_found")?"spent":"other");function mm(){let e=it.value.hash.slice(1),t=_(e,async()=>E.peek().token?cm(e):"other").data,o=y(async()=>{t!=="own"&&await Do("/transfers",{code:e}),G(await lm(),{replace:!0})}),n=i`
    <button class="button primary" onClick=${o}>${r("continue")}</button>
  `,s={own:i`
      <p>${r("carry.own")}</p>
      ${n}
    `,other:i`
      <p>${r("carry.arrive")}</p>
      <${Gs} />
      ${n}
    `,spent:i`
      <p role="alert">${r("carry.spent")}</p>
      <a class="button primary" href=${w("/")}>${r("home")}</a>
    `};return i`
    <${v} title=${r("carry.here")} kind="narrow">
      <section class="panel">
        ${t?s[t]:i`
                <${T} />
              `}
      </section>
    <//>
  `}function On(e){let{code:t}=e.state.room,o=_(`/rooms/${t}/invite`);return o.data?i`
    <${Oe} picture=${o.data}>
      <small>${r("code")}</small>
      <strong class="code">${t.replace(/(...)(?!$)/g,"$1-")}</strong>
    <//>
    <${xn} ...${e} />
  `:i`
      <${T} ...${o} />
    `}var ua="sobremesa-turn",wo=Tt("turn-alerts",!1),js,pa=()=>isSecureContext&&"Notification"in window;function An(){k(()=>{let e=new AbortController,t=Promise.resolve(void 0),o=()=>{t=t.then(n=>document.hidden||n?.released===!1?n:navigator.wakeLock?.request("screen").catch(()=>{}))};o();for(let n of["visibilitychange","pointerup"])document.addEventListener(n,o,{signal:e.signal});return()=>{e.abort(),t.then(n=>n?.release())}},[])}async function fe(e,t){if(!document.hidden||!wo.peek()||!pa()||Notification.permission!=="granted")return;let o=w("/static/icons/icon-192.png"),n={body:t,icon:o,tag:ua,renotify:!0,data:{url:location.href}};try{js=new Notification(e,n),js.onclick=()=>focus()}catch{await(await navigator.serviceWorker?.getRegistration())?.showNotification(e,n)}}document.addEventListener("visibilitychange",async()=>{if(document.hidden||!wo.peek())return;js?.close();let e=await navigator.serviceWorker?.getRegistration();for(let t of await e?.getNotifications?.({tag:ua})??[])t.close()});async function um(e){wo.value=e,!(!e||await Notification.requestPermission()==="granted")&&(wo.value=!1,S(r("alerts.denied")))}var Cn=()=>pa()&&i`
    <${Q} label=${r("alerts")} on=${wo.value} onChange=${um} />
  `;function fa(e){return e.room.slow?"slow":lt(e)?e.room.phase==="playing"?!Yt(e)&&"slow.later":"slow":!1}var pm=({room:{phase:e,seats:t},view:o})=>e==="finished"?[...t.keys()].filter(n=>!t[n]?.ready):o?.to_move??[];function da({session:e,state:t,onClose:o}){let{room:n}=t,s=n.slow?n.turn_seconds??null:null,[a,l]=$(s),c=lt(t),m=(h,d,g={})=>i`
    <button
      class="button ${h}"
      onClick=${()=>(e.ask({type:"set_table",...g}),o())}
    >
      ${d}
    </button>
  `,u=n.phase==="playing"?r("slow.later"):r("slow.begin"),p=n.seats.some(h=>h?.elsewhere)?i`
        <${B}
          label=${r("slow.end")}
          warning=${r("slow.end.warning")}
          onConfirm=${()=>(e.ask({type:"set_table",slow:!1}),o())}
        />
      `:m("",r("slow.end"),{slow:!1}),f=n.slow&&a===s?p:m("primary",n.slow?r("save"):u,{slow:!0,turn_seconds:a});return i`
    <${x} title=${r("slow")} kind="menu" onClose=${o} footer=${c&&f}>
      <p>${r("slow.how")}</p>
      ${c&&i`
          <${mn} value=${a} onChange=${l} />
        `}
      ${pm(t).map(h=>i`
          <${Ks} session=${e} state=${t} seat=${h} onClose=${o} />
        `)}
    <//>
  `}function Ks({session:e,state:t,seat:o,onClose:n}){let{room:s}=t,a=s.seats[o];if(!a?.elsewhere||a.stand_in||t.seat===null||s.phase==="lobby")return null;let l=at(s,o);return i`
    <${B}
      label=${r("slow.stand_in",{name:l})}
      warning=${r("slow.stand_in.warning",{name:l})}
      onConfirm=${()=>(e.ask({type:"stand_in",seat:o}),n())}
    />
  `}var Bn={invite:["invite",e=>i`
      <${On} ...${e} />
    `],rules:["rules.in_force",({state:{room:e,view:t}})=>i`
      <${Wt} room=${e} maxDeals=${t?.max_deals} />
    `],lesson:["how_to_play",({state:{room:e}})=>i`
      <${Ke} game=${e.game} options=${e.options} seats=${e.seats.length} />
    `],carry:["carry",({state:{room:e}})=>i`
      <${En} room=${e.code} />
    `],settings:["settings",()=>i`
      <${Qr} />
    `]};function ha({session:e,state:t,page:o,onClose:n}){let[s,a]=Bn[o];return i`
    <${x} title=${r(s)} onClose=${n}>${a({session:e,state:t})}<//>
  `}function $a({session:e,state:t,onClose:o}){let{room:n,view:s}=t,a=d=>()=>(e.ask({type:d}),o()),l=n.kind!=="daily"&&!te(n),c=l&&!e.frame,m=fa(t),u=n.phase==="playing",p=[l&&["people","people"],c&&["standings","standings"],Z(t)&&!u&&["change","change"],lt(t)&&!n.name&&["keep","keep"],ho(n)&&["gathering","gathering"],m&&["slow",m],...Object.entries(Bn).map(([d,[g]])=>(c||d!=="invite")&&[d,g])].filter(d=>d!==!1),f=n.decided?"decided":"leave.rated",h=u?n.rated?f:"leave.warning":"leave.between";return i`
    <${x} title=${r("menu")} kind="menu" onClose=${o}>
      <${hn} room=${n} />
      <div class="menu-pages">
        ${p.map(([d,g])=>i`
            <${pt} session=${e} page=${d}>${r(g)}<//>
          `)}
      </div>
      ${(n.slow||n.name)&&i`
          <${ma} code=${n.code} />
        `}
      ${!n.slow&&i`
          <${Cn} />
        `}
      ${u&&Z(t)&&s&&s.deal+1<s.max_deals&&i`
          <${B}
            label=${r("last_deal")}
            warning=${r("last_deal.warning")}
            onConfirm=${a("last_deal")}
          />
        `}
      ${t.seat!==null&&c&&s&&i`
          <${B} label=${r("leave")} warning=${r(h)} onConfirm=${a("leave")} />
        `}
      ${e.frame&&i`
          <${e.frame.NextStep} session=${e} state=${t} />
        `}
      <a class="button" href=${w("/")}>${r("home")}</a>
    <//>
  `}var ga=4e3,Vs={applause:"👏",laugh:"😄",wow:"😮",oops:"🙈",think:"🤔",thanks:"🙏"},In=({text:e,reaction:t=""})=>e??Vs[t];function ya({session:e,person:t}){let o=e.chat.shown().filter(s=>s.person===t).at(-1),n=Ut(o?.id,ga);return!o?.live||n||Date.now()-1e3*Number(o.at)>ga?null:i`
    <bdi class="bubble ${o.text?"chat":"reaction"}" key=${o.id} aria-hidden="true">
      ${In(o)}
    </bdi>
  `}function Un({session:e,state:t,unreadOnly:o}){let n=e.chat.shown().at(-1);return!n||o&&!e.chat.unread(t.person)?null:i`
    <button class="last-remark" onClick=${()=>e.open("chat")}>
      <small><bdi translate=${!1}>${A(t.room,n.person)}</bdi></small>
      <bdi>${In(n)}</bdi>
    </button>
  `}function Rn({session:e,state:t}){let o=e.chat.unread(t.person);return i`
    <${F} name="chat" label=${r("chat")} onClick=${()=>e.open("chat")}>
      ${o>0&&i`
          <span class="unread" aria-hidden="true">${o}</span>
        `}
    <//>
  `}var fm=[["day",86400],["hour",3600],["minute",60]];function wa(e,t){let o=fm.find(([,n])=>e>=n);return!o||e<300?"":new Intl.RelativeTimeFormat(t).format(-Math.floor(e/o[1]),o[0])}var dm=300,hm=6e4,$m=24;function gm(e,t){let o=st(null),n=st(0),[s,a]=$(!0),l=()=>o.current?.parentElement,c=f=>l().scrollTop+l().clientHeight>=f-$m,m=()=>l().scrollTo(0,l().scrollHeight),u=()=>c(l().scrollHeight),p=()=>a(u());return oo(()=>{(c(n.current)||e?.person===t)&&m(),p()},[e?.id]),oo(()=>{n.current=l().scrollHeight}),oo(()=>{let f=l();return f.addEventListener("scroll",p),()=>f.removeEventListener("scroll",p)},[]),{list:o,following:s,atTheEnd:u,catchUp:m}}function ba({session:e,state:t,onClose:o}){let{chat:n}=e,s=n.shown(),a=st(null),{list:l,following:c,atTheEnd:m,catchUp:u}=gm(s.at(-1),t.person),[,p]=$(0);N(()=>p(Date.now()),hm),oo(()=>a.current?.focus(),[]),k(()=>{m()&&n.markRead()},[s.at(-1)?.id,c]);async function f(){let g=n.draft.value;g.trim()&&(n.draft.value="",await e.ask({type:"chat",text:g})||(n.draft.value||=g))}let h=i`
    <div class="reactions">
      ${Object.entries(Vs).map(([g,b])=>i`
          <button
            aria-label=${r(`reaction.${g}`)}
            onClick=${()=>(e.ask({type:"react",reaction:g}),o())}
          >
            ${b}
          </button>
        `)}
    </div>
    <form class="inline" onSubmit=${j(f)}>
      <input
        ref=${a}
        aria-label=${r("chat.message")}
        placeholder=${r("chat.message")}
        maxlength=${dm}
        dir="auto"
        enterkeyhint="send"
        value=${n.draft.value}
        onInput=${g=>n.draft.value=Kr(g)}
      />
      <button class="button primary">${r("chat.send")}</button>
    </form>
  `,d=t.legal.length?`${r("chat")} · ${r("turn.yours")}`:r("chat");return i`
    <${x} title=${d} kind="chat" onClose=${o} footer=${h}>
      <${Jr} />
      ${n.muted().length>0&&i`
          <button class="button quiet" onClick=${()=>n.unmuteAll()}>
            ${r("chat.unmute")}
          </button>
        `}
      <ul class="talk" ref=${l}>
        ${s.map(g=>i`
            <${ym} key=${g.id} ...${{session:e,state:t,remark:g}} />
          `)}
      </ul>
      ${!c&&n.unread(t.person)>0&&i`
          <button class="button primary newer" onClick=${u}>${r("chat.newer")}</button>
        `}
    <//>
  `}function ym({session:e,state:t,remark:o}){let{person:n}=o,s=A(t.room,n),a=_t(t.room).some(m=>m.person===n&&m.seat===null),l=o.at&&wa(Date.now()/1e3-o.at,gt()),c=o.text?o.id:void 0;return i`
    <li class=${n===t.person?"own":""}>
      <p>
        <small>
          <bdi translate=${!1}>${s}</bdi>
          ${[a&&r("watching"),l].map(m=>m?` · ${m}`:"")}
        </small>
        <bdi>${In(o)}</bdi>
      </p>
      ${n!==t.person&&i`
          <${F}
            name="more"
            label=${r("person.options",{name:s})}
            onClick=${()=>e.open("person",{person:n,line:c})}
          />
        `}
    </li>
  `}function Ln(e,t){if(!e.options.teams)return"";let o=se(e),n=1+o.findIndex(s=>s.includes(t));return r(o[0].length===2?"team":"team.of_three",{n})}function Ve({options:e},t){return e.teams?se({seats:t,options:e}).map(o=>V(o.map(n=>t[n]))).reduce((o,n)=>r("pairs",{one:o,other:n})):V(t)}function Ws({state:{room:e,seat:t},seat:o,name:n,notes:s}){let a=o===null?"":Ln(e,o);return i`
    <span class="who">
      <bdi translate=${!1}>${n}</bdi>
      <small class=${a&&`side-mark ${Go(e,t,o??0)}`}>
        ${[a,...s].filter(Boolean).join(" · ")}
      </small>
    </span>
  `}var Mn=e=>i`
  <ul class="chairs">
    ${e.state.room.seats.map((t,o)=>{let n=t?.bot?bm:t?va:wm;return i`
        <${n} key=${t?.person??o} ...${e} who=${t} seat=${o} />
      `})}
  </ul>
`,Pn=e=>i`
  <${xa}
    ...${e}
    kind="watchers"
    title=${r("watchers")}
    people=${on(e.state.room)}
  />
`,ka=e=>i`
  <${xa}
    ...${e}
    kind="absent"
    title=${r("people.absent")}
    people=${e.state.room.absent??[]}
  />
`,xa=({kind:e,title:t,people:o,...n})=>o.length>0&&i`
    <h3>${t}</h3>
    <ul class="chairs ${e}">
      ${o.map(s=>i`
          <${va} key=${s.person} ...${n} who=${s} seat=${null} />
        `)}
    </ul>
  `;function wm({session:e,state:t,seat:o}){let n=Z(t),s=i`
    <span class="avatar"><${nt} name=${n?"plus":"person"} /></span>
    <${Ws}
      state=${t}
      seat=${o}
      name=${r("chair.empty")}
      notes=${[n&&r("chair.bot")]}
    />
  `;return i`
    <li class="empty">
      ${n?i`
              <button class="chair" onClick=${()=>e.ask({type:"add_bot",seat:o,level:Ro.value})}>${s}</button>
            `:s}
      <${R} session=${e} command=${{type:"sit",seat:o}}>
        ${r(t.seat===null?"chair.sit":"chair.move")}
      <//>
    </li>
  `}function bm({session:e,state:t,who:o,seat:n}){let{room:s}=t,a=at(s,n),l=Z(t)&&s.phase==="lobby",c=[r("bot"),!l&&r(`level.${o.bot}`),o.kept_for&&r("chair.kept",{name:A(s,o.kept_for)})],m=Pt(s,t.person)===n,u=s.queue?.some(h=>h.person===t.person&&h.seat===n),p=t.seat===null&&ae(s)&&s.phase==="playing"&&!u,f=t.is_host?{type:"give_seat",seat:n,person:t.person}:{type:"ask_seat",seat:n};return i`
    <li>
      <${io} who=${o} seat=${n} />
      <${Ws} state=${t} seat=${n} name=${a} notes=${c} />
      ${l&&i`
          <${P}
            bare
            label=${r("level")}
            value=${o.bot}
            onChange=${h=>e.ask({type:"add_bot",seat:n,level:h})}
            choices=${Lr.map(h=>({value:h,label:r(`level.${h}`)}))}
          />
          <${F}
            name="close"
            label=${r("remove",{name:a})}
            onClick=${()=>e.ask({type:"remove",seat:n})}
          />
        `}
      ${(p||m&&s.phase!=="lobby")&&i`
          <${R}
            session=${e}
            command=${m?{type:"sit",seat:n}:f}
            onSent=${()=>e.dialog.value=null}
          >
            ${r(m?"chair.back":"chair.take")}
          <//>
        `}
    </li>
  `}function va({session:e,state:t,who:o,seat:n}){let{room:s}=t,a=o.person??"",l=n===null?X(o):at(s,n),c=a===t.person,m=uo(s,a),u=s.phase==="lobby",p=[c&&r("you"),o.program&&r("bot"),a===s.host_person&&ae(s)&&r("seat.host"),s.slow&&!c&&n!==null&&!o.elsewhere&&r("slow.here"),o.away&&r(o.gone?"person.gone":"person.stepped_out"),u&&"agreed"in o&&o.agreed&&s.kind==="public"&&r("agreed"),m>0&&r("queue.number",{n:m}),e.chat.muted().includes(a)&&r("chat.muted")];return i`
    <li class=${o.away?"away":""}>
      <${io} who=${o} seat=${n??"none"} />
      <${Ws} state=${t} seat=${n} name=${l} notes=${p} />
      ${c&&u&&n!==null&&i`
          <${R} session=${e} kind="quiet" command=${{type:"leave"}}>
            ${r("stand")}
          <//>
        `}
      <${F}
        name="more"
        label=${r("person.options",{name:l})}
        onClick=${()=>e.open("person",{person:a})}
      />
    </li>
  `}var km=400;function wt({text:e,children:t}){let o=Ut(e,km);return i`
    <div class="banner">
      <p role="status">${e}</p>
      ${t&&i`
          <div class="answers ${o?"":"deaf"}">${t}</div>
        `}
    </div>
  `}var bo=({session:e,person:t})=>i`
  <${R} session=${e} command=${{type:"withdraw",person:t}}>${r("no")}<//>
`;function _a({session:e,state:{room:t,person:o}}){let n=t.claims?.find(u=>po(t,u).some(p=>p.person===o));if(!n)return null;let{person:s,merges:a}=n,l={name:A(t,s),claimed:A(t,n.claimed)},c=vs(ut(t,s)?.name??"",n.name),m=r(s===o?"claim.own":c?"claim.returned":"claim.says",l);return i`
    <${wt} key=${s} text=${a?`${m} ${r("claim.merges",l)}`:m}>
      <${R} session=${e} kind="primary" command=${{type:"recognise",person:s}}>
        ${r(s===o?"yes":"claim.agree")}
      <//>
      <${bo} session=${e} person=${s} />
    <//>
  `}function Sa({session:e,state:{room:t,person:o}}){let n=t.claims?.find(({person:c})=>c===o);if(!n)return null;let s=po(t,n).map(X),a={name:A(t,o),claimed:A(t,n.claimed)},l=s.length===1?r("claim.waiting",{...a,name:s[0]}):r(s.length?"claim.waiting.any":"claim.nobody",a);return i`
    <${wt} text=${n.merges?`${l} ${r("claim.merges",a)}`:l}>
      <${R} session=${e} command=${{type:"withdraw"}}>${r("cancel")}<//>
    <//>
  `}function Ta({session:e,state:{room:t,seat:o,person:n}}){let s=ie(t).find(l=>(l.seat!==null||Pt(t,l.person)!==null)&&vs(l.name,E.value.name)),a=t.phase==="playing"&&(o!==null||Pt(t,n)!==null);return!s||a?null:i`
    <${wt} text=${r("claim.offer",{name:X(s)})}>
      <${R}
        session=${e}
        kind="primary"
        command=${{type:"claim",person:s.person}}
      >
        ${r("claim")}
      <//>
    <//>
  `}function Ea({session:e,state:t}){let o=fo(t).find(({claimed:a})=>a===t.person);if(!o||t.watching!=="claimed")return null;let{person:n}=o,s=ie(t.room).some(a=>a.person===n);return i`
    <${wt} text=${r("watching.claimed")}>
      ${s&&i`
          <${R} session=${e} kind="primary" command=${{type:"claim",person:n}}>
            ${r("claim.was_me")}
          <//>
        `}
      <${R} session=${e} command=${{type:"unrecognise",person:n}}>
        ${r("claim.not_me")}
      <//>
    <//>
  `}var Oa=({session:e,state:t})=>fo(t).map(({person:o})=>{let n=A(t.room,o);return i`
      <${B}
        key=${o}
        label=${r("claim.undo",{name:n})}
        warning=${r("claim.undo.warning",{name:n})}
        onConfirm=${()=>e.ask({type:"unrecognise",person:o})}
      />
    `});function Aa({session:e,state:t,onClose:o}){let n={session:e,state:t};return i`
    <${x} title=${r("people")} kind="people" onClose=${o}>
      <${Mn} ...${n} />
      <${Pn} ...${n} />
      <${Oa} ...${n} />
      <${De} ...${n} />
      <${xn} ...${n} />
      <${xm} ...${n} />
      <${ka} ...${n} />
      <${vm} ...${n} />
    <//>
  `}var xm=({session:e,state:t})=>Z(t)&&t.room.phase==="playing"&&i`
    <${Q}
      label=${r("aids.allowed")}
      on=${t.room.aids!==!1}
      onChange=${o=>e.ask({type:"set_table",aids:o})}
    />
  `;function vm({session:e,state:t}){let{removed:o=[],kind:n}=t.room;return!Z(t)||n!=="private"||!o.length?null:i`
    <h3>${r("people.removed")}</h3>
    <ul class="chairs">
      ${o.map(s=>i`
          <li key=${s.person}>
            <bdi translate=${!1} class="who">${X(s)}</bdi>
            <${R} session=${e} command=${{type:"readmit",person:s.person}}>
              ${r("people.readmit")}
            <//>
          </li>
        `)}
    </ul>
  `}function Ca({code:e,person:t,name:o,line:n,onBlocked:s}){let[a,l]=$(!1),c=f=>ot("POST","/reports",{room:e,person:t,line:f}),m=y(async f=>{await c(f),S(r("report.sent"))}),u=y(async()=>{await ot("POST","/me/blocks",{room:e,person:t}),s?.(),a&&await c(n),S(r(a?"block.done.reported":"block.done",{name:o}))}),p=r(n?"report.line.warning":"report.name.warning",{name:o});return i`
    ${n&&i`
        <${B}
          label=${r("report.line")}
          warning=${p}
          onConfirm=${()=>m(n)}
        />
      `}
    <${B}
      label=${r("report.name")}
      warning=${r("report.name.warning",{name:o})}
      onConfirm=${()=>m(void 0)}
    />
    <${B} label=${r("block")} warning=${r("block.warning",{name:o})} onConfirm=${u}>
      <${Q} label=${r("block.and_report")} on=${a} onChange=${l} />
      ${a&&i`
          <p class="aside">${p}</p>
        `}
    <//>
  `}function Ba({session:e,state:t,person:o,line:n,onClose:s}){let{room:a}=t,l=ut(a,o);if(k(()=>{l||s()},[l]),!l)return null;let{person:c}=l,m=A(a,c),u=c===t.person?[]:e.chat.linesBy(c),p=u.find(({id:C})=>C===n)??u.at(-1),f=Z(t)&&c!==a.owner,h=e.chat.muted().includes(c),d=_m(t,l).map(({label:C,...L})=>i`
      <${R} session=${e} command=${L} onSent=${s}>${C}<//>
    `);function g(){e.chat.toggleMute(c),n?e.open("chat"):s()}let b=i`
    <${Ks} session=${e} state=${t} seat=${l.seat??-1} onClose=${s} />
    <button class="button" onClick=${g}>${r(h?"chat.hear":"chat.mute")}</button>
    ${f&&a.kind==="private"&&a.phase==="playing"&&l.seat!==null&&i`
        <${B}
          label=${r("person.unseat")}
          warning=${r("person.unseat.warning",{name:m})}
          onConfirm=${()=>(e.ask({type:"unseat",person:c}),s())}
        />
      `}
    ${f&&i`
        <button class="button" onClick=${()=>e.open("remove",{person:c})}>
          ${r("remove",{name:m})}
        </button>
      `}
    ${p&&i`
        <blockquote><bdi>${p.text}</bdi></blockquote>
      `}
    <${Ca}
      code=${a.code}
      person=${c}
      name=${m}
      line=${p?.id}
      onBlocked=${()=>h||e.chat.toggleMute(c)}
    />
  `;return i`
    <${x} title=${m} kind="menu" onClose=${s}>
      ${c===t.person&&i`
          <${pt} session=${e} page="name">${r("identity")}<//>
        `}
      ${d} ${c!==t.person&&b}
    <//>
  `}function _m(e,t){let{room:o}=e,{person:n,seat:s}=t,a=n===e.person,l=[],c=Ce(o).includes(t);if(ie(o).includes(t)&&(e.seat===null||o.phase!=="playing")&&l.push({label:r("claim"),type:"claim",person:n}),t.gone&&s!==null&&e.seat===null&&ae(o)&&l.push({label:r("chair.ask"),type:"ask_seat",seat:s}),!Z(e))return l;if(s===null&&c){for(let u of Xt(o)){let p=r("person.give",{holder:at(o,u)});l.push({label:p,type:"give_seat",seat:u,person:n})}for(let u of pi(o)){let p=r("person.give",{holder:at(o,u)});l.push({label:p,type:"give_seat",seat:u,person:n,displace:!0})}}else if(s!==null&&o.phase==="lobby")for(let u of o.seats.keys()){let p=o.options.teams?` · ${Ln(o,u)}`:"",f=at(o,u),h=f?r("person.swap",{name:f}):r("person.move")+p;u!==s&&!l.some(d=>d.label===h)&&l.push({label:h,type:"swap",seat:s,other:u})}let m=o.kind==="private"&&o.phase!=="playing";return!a&&s!==null&&m&&n!==o.owner&&l.push({label:r("person.unseat"),type:"unseat",person:n}),!a&&c&&l.push({label:r("person.host"),type:"hand_over",person:n}),l}var Sm={menu:$a,chat:ba,after:Hi,remove:Wi,people:Aa,person:Ba,name:Yi,standings:zi,keep:Vi,change:Ki,slow:da,gathering:Fi,plan:ji,link:Pi};function Ia({session:e,state:t}){let o=e.dialog.value;return o?i`
    <${o.page in Bn?ha:Sm[o.page]}
      key=${o.page}
      ...${{...o,session:e,state:t}}
      onClose=${()=>e.dialog.value=null}
    />
  `:null}function Ua({session:e,state:t}){let o=!!t.is_host&&t.room.phase==="finished",n=o&&e.dialog.value?.page==="change",s=!!t.room.held,a=st(s);k(()=>{o&&(n?!s:a.current)&&e.ask({type:"hold",on:n}),a.current=n},[n,s])}function Dn({stage:e,bar:t,banner:o,children:n,...s}){let a=M[e.game],l=e.sent?{...e,...a.foresee(e.view,e.seat??0,e.sent)}:e,c={replay:l.replay?.hands,watched:l.seat===null,paired:l.options.teams,"your-turn":l.legal.length&&!l.replay,crowded:Ko(l),"two-seats":l.seats.length===2,"long-hand":a.handSize(l.options,l.seats.length)>Yr};return i`
    <main class="table-screen ${l.game} ${W(c)}">
      <div class="bar">${t}</div>
      <div class="banner-row">${o}</div>
      <${Xr} stage=${l} kit=${a} ...${s} />
      <${a.Board} stage=${l} />
      ${n}
    </main>
  `}var Tm=3e4,Em=3e4;function Ra({room:e,view:t,seat:o,legal:n,foregone:s}){let a=Ut(`${t?.to_move} ${t?.hand_sizes}`,Tm);if(!e.slow||!t||t.sheet||o===null||n.length||s)return!1;let l=u=>u.map(p=>e.seats[p]).filter(p=>p?.person&&!p.stand_in),c=l(t.to_move),m=c.length?c:l([...e.seats.keys()]);return a||m.some(u=>u?.elsewhere)}function Nn({room:e}){let{data:t,error:o,refresh:n}=_("/me/tables",ft);if(N(()=>document.hidden||n(),Em),t===void 0&&!o)return null;let s=t?.rooms.find(a=>a.code!==e.code&&oi(a));return s?i`
        <a class="button primary" href=${w(`/r/${s.code}`)}>${r("slow.next_table")}</a>
      `:i`
        <a class="button" href=${w("/")}>${r("home")}</a>
      `}function Fn(e){let{session:t,state:o}=e;if(t.frame)return i`
      <${t.frame.NextStep} ...${e} />
    `;let{room:n,person:s}=o,{players:a,asked:l,awaited:c,gone:m,stalled:u}=He(n),p=(d,g)=>i`
    <a class="button primary" href=${w(d)}>${g}</a>
  `,f=(d,g)=>i`
    <${R} session=${t} kind="primary" command=${{type:d}}>${g}<//>
  `,h=a.some(d=>d.person===s);if(n.daily&&mt.privateOnly)return p("/",r("home"));if(n.daily)return p(`/daily?game=${n.game}&date=${n.daily}`,r("board"));if(n.kind==="quick"&&(!h||$o(n)))return p(`/quick?game=${n.game}`,r("quick.again"));if(u)return o.is_host?f("reopen",r("reopen.find")):p("/lobby",r("lobby"));if(c.some(d=>d.person===s)){let d=Cs(n)?r("rematch"):r("rematch.next");return f("rematch",m.length?r("rematch.anyway"):d)}return o.seat===null&&!h?i`
      <${Fe} ...${e} />
    `:o.is_host&&!c.length&&!l.length?f("reopen",r("rematch.next")):c.some(d=>d.elsewhere)?i`
      <${Nn} room=${n} />
    `:i`
    <button class="button primary" aria-disabled="true">${r("rematch.waiting")}</button>
  `}function La(e){let{session:t,state:o}=e;if(t.frame)return null;let{room:n}=o,{gone:s,steppedOut:a,stalled:l}=He(n),c=a.filter(p=>o.host_ms==null||p.person!==n.host_person),m=(n.next_seats??[]).map(p=>p?A(n,p):r("rematch.bot")),u=[!l&&!Cs(n)&&r("rematch.players",{names:Ve(n,m)}),!l&&n.rated&&n.unrated&&r("rematch.unrated"),!l&&s.length>0&&r("rematch.stand_in",ce(s)),n.kind==="private"&&c.length>0&&r("rematch.stepped_out",ce(c)),yn(o)].filter(Boolean);return i`
    <div class="next-match" role="status">
      ${u.map(p=>i`
          <p>${p}</p>
        `)}
    </div>
    <${gn} ...${e} />
  `}var Om=1e-4;function Da(e,t,o){let{sampleRate:n}=e,s=new AudioBuffer({length:Math.ceil(t*n),sampleRate:n}),a=s.getChannelData(0);for(let l=0;l<a.length;l++)a[l]=o(l,a);return new AudioBufferSourceNode(e,{buffer:s})}var Ys=()=>2*Math.random()-1,zn=(e,{from:t,to:o,rise:n,length:s,gain:a,Q:l=.8})=>(c,m)=>{let[u,p]=[m+e,1+.1*Ys()],f=new BiquadFilterNode(c,{type:"bandpass",Q:l});f.frequency.setValueAtTime(t*p,u).exponentialRampToValueAtTime(o*p,u+s);let h=new GainNode(c,{gain:0});h.gain.setValueAtTime(0,u).linearRampToValueAtTime(a*p,u+n).exponentialRampToValueAtTime(a/200,u+s);let d=Da(c,s,Ys);d.connect(f).connect(h).connect(c.destination),d.start(u)},Am=(e,t)=>(o,n)=>{let[s,a]=[n+e,1.2],l=Math.round(o.sampleRate/t),c=Da(o,a,(p,f)=>p<=l?Ys():(f[p-l]+f[p-l-1])/2),m=new BiquadFilterNode(o,{type:"lowpass",frequency:2600}),u=new GainNode(o);u.gain.setValueAtTime(.2,s+.3).exponentialRampToValueAtTime(Om,s+a),u.gain.setValueAtTime(.2,s),c.connect(m).connect(u).connect(o.destination),c.start(s)},We=(e,t=.5)=>zn(e,{from:3800,to:1800,rise:.002,length:.045,gain:t}),Hn=(e,t)=>zn(e,{from:1400,to:4200,rise:t/2,length:t,gain:.2}),ko=e=>zn(e,{from:520,to:200,rise:.003,length:.1,gain:1.2}),Ma=e=>zn(e,{from:620,to:480,rise:.002,length:.12,gain:4,Q:9}),Pa=(e,t)=>Array.from({length:e},(o,n)=>t(n)).flat(),Cm=[220,277.2,329.6,440,554.4,659.3],Bm={card:[Hn(0,.06),We(.04),ko(.045)],capture:[We(0),ko(.005),Hn(.12,.26),We(.34,.25),ko(.36)],deal:Pa(6,e=>[Hn(.09*e,.07),We(.09*e+.05,.25)]),shuffle:[...Pa(26,e=>We(.024*e-2e-4*e*e,.15+.008*e)),Hn(.52,.22),ko(.76)],turn:[Ma(.15),Ma(.29)],fanfare:[We(0),ko(.005),...Cm.map((e,t)=>Am(.08+.045*t,e))]},qn;for(let e of["pointerup","keydown"])addEventListener(e,()=>{bs.peek()&&(qn??=new AudioContext).resume().catch(()=>{})});function de(e){if(!(!bs.peek()||qn?.state!=="running"))for(let t of Bm[e])t(qn,qn.currentTime)}var Na=({room:e,person:t})=>t&&e.take_back?.waiting_for.includes(t)?r("take_back.asks",{name:A(e,e.take_back.person)}):"";function Fa({session:e,state:t}){let{room:o}=t,n=Na(t);k(()=>{n&&(de("turn"),fe(n,o.name??Y(o)),e.dialog.peek()&&S(n))},[!!n]);function s(a){J(a,"not_allowed")?e.socket.state.peek()?.events.some(({type:l})=>l==="taken_back")||S(r("take_back.too_late")):At(a)}return!t.can_take_back||o.take_back?null:i`
    <${F}
      name="undo"
      class="icon-button take-back"
      label=${r("take_back")}
      onClick=${()=>e.socket.send({type:"take_back"}).catch(s)}
    />
  `}function Ha({session:e,state:t}){let{room:o}=t,n=o.take_back;if(!n)return null;let s=p=>e.socket.send({type:"answer_take_back",agree:p}).catch(f=>J(f,"not_allowed")||At(f)),a=(p,f)=>i`
    <button class="button ${p?"primary":""}" onClick=${()=>s(p)}>${f}</button>
  `,l=Na(t);if(l)return i`
      <${wt} key="take-back" text=${l}>
        ${a(!0,r("yes"))}${a(!1,r("no"))}
      <//>
    `;let[c="",...m]=n.waiting_for.map(p=>A(o,p)),u=V(m.length>1?[c,r("take_back.others",{n:m.length})]:[c,...m]);return n.person===t.person?i`
      <${wt} key="take-back" text=${r("take_back.waiting",{names:u})}>
        ${a(!1,r("cancel"))}
      <//>
    `:i`
    <p class="match-note" role="status">
      ${r("take_back.pending",{name:A(o,n.person),names:u})}
    </p>
  `}function qa(e,{room:t,seat:o,person:n}){return e.type==="take_back_refused"?e.person===n?"":r("take_back.refused",{name:A(t,e.person)}):e.seat===o?r("take_back.done.you"):r("take_back.done",{name:at(t,e.seat)})}var Im=[Ha,_a,Um,Lm,Sa,Ea,Ta,Rm],oe=({children:e=null,...t})=>Im.map(o=>o(t)).find(Boolean)??e;function Um({session:e,state:t}){let o=t.room.knocks?.[0];if(!o||!sn(t))return null;let{person:n}=o;return i`
    <${wt} key=${n} text=${r("knock.asks",{name:X(o)})}>
      <${R} session=${e} kind="primary" command=${{type:"admit",person:n}}>
        ${r("knock.admit")}
      <//>
      <${bo} session=${e} person=${n} />
    <//>
  `}function Rm(e){let{session:t,state:o}=e,{plan:n,phase:s,slow:a}=o.room,l=s==="finished"||s==="playing"&&a&&!o.legal.length;return!n||!l||!dn(o)||t.undecided.value===n.at?null:i`
    <${wt} text=${r("labelled",{label:r("plan"),text:be(n.at)})}>
      <${As} ...${e} />
      <button class="button" onClick=${()=>t.undecided.value=n.at}>
        ${r("request.later")}
      </button>
    <//>
  `}function Lm({session:e,state:t}){let{room:o,person:n}=t,s=Xt(o),a=o.queue?.find(({person:h})=>!e.postponed.value.includes(h)&&Pt(o,h)===null);if(!Z(t)||!a||!s.length||o.phase==="finished")return null;let{person:l}=a,c=s.find(h=>h===a.seat)??s[0],m={name:A(o,l),holder:at(o,c)},u=o.seats[c]?.bot?"request.bot":"request.away",p=s.filter(h=>h!==c&&o.seats[h]?.bot),f=()=>e.postponed.value=[...e.postponed.value,l];return i`
    <${wt} key=${l} text=${r(l===n?"request.own":u,m)}>
      <button
        class="button primary"
        onClick=${()=>za(e,l,[c,...p])}
      >
        ${r(l===n?"yes":"request.agree")}
      </button>
      <button class="button" onClick=${f}>${r("request.later")}</button>
      <${bo} session=${e} person=${l} />
    <//>
  `}async function za(e,t,[o,...n]){try{await e.socket.send({type:"give_seat",seat:o,person:t})}catch(s){if(!(e.socket.state.value?.room.queue??[]).some(l=>l.person===t))return;J(s,"not_allowed")?n.length?await za(e,t,n):S(r("request.seen")):At(s)}}function Ga(e,t){let o=t.room!==e.room;return[...t.events.map(n=>Hm(n,t)),...o&&!t.is_host?Mm(e.room,t.room):[],o&&Pm(e.room,t.room),...o?[...Nm(e,t),...Fm(e.room,t)]:[],t.is_host&&!e.is_host&&ae(t.room)&&r("news.host")].filter(Boolean).join(" ")}function ja(e,t){let o=(e.knocks??[]).map(({person:s})=>s),n=t.room.knocks?.find(({person:s})=>!o.includes(s));return n&&sn(t)?r("knock.asks",{name:n.name}):""}var Mm=(e,t)=>[fi(e,t),Dm(e,t),t.link&&t.link!==e.link&&r("news.link"),t.rotation!==e.rotation&&r(`rotation.${t.rotation??"none"}.how`),t.locked!==e.locked&&r(t.locked?"news.locked":"news.unlocked")],Pm=(e,{slow:t})=>t!==e.slow&&r(t?"news.slow":"news.live");function Dm({plan:e},{plan:t}){return t?.at===e?.at?"":t?`${r("labelled",{label:r("plan"),text:be(t.at)})}.`:e&&1e3*e.at>Date.now()?r("news.plan_cleared"):""}function Nm(e,{room:t,events:o}){return t.phase!=="playing"||t.match!==e.room.match?[]:t.decided||o.some(n=>n.type==="removed")?[]:e.room.seats.map((n,s)=>{if(!n?.person||s===e.seat)return"";let[a,l]=[t.seats[s],at(e.room,s)];if(t.slow&&a?.stand_in&&!n.stand_in)return r("news.stand_in",{name:l});if(!a?.bot)return a?.gone&&!n.gone&&!t.rated?r("news.gone",{name:l}):"";let c=r("news.left",{name:l});return t.rated?`${c} ${r("news.still_rated")}`:c})}function Fm(e,t){let{room:o}=t,[n,s]=[e.recognised??[],o.recognised??[]],a=(u,p)=>u.filter(({claimed:f})=>!p.some(h=>h.claimed===f)),l=u=>ut(o,u)?.person===u,c=a(s,n).map(u=>{let p=A(o,u.person);if(u.person===t.person)return r("news.recognised.you",{name:p});let f=fo(t).includes(u);return r(f?"news.recognised.undo":"news.recognised",{name:p})}),m=a(n,s).filter(({person:u,claimed:p})=>l(u)&&l(p)).map(({claimed:u})=>r("news.unrecognised",{name:A(o,u)}));return[...c,...m]}function Hm(e,t){let{room:o,person:n}=t;switch(e.type){case"last_deal":return o.decided?"":r("told.last_deal");case"timed_out":return r("told.timed_out",{name:at(o,e.seat)});case"removed":return r("news.removed",{name:e.name||r("someone")});case"seat_given":return e.person===n?r("news.seated.you"):r("news.seated",{name:A(o,e.person)});case"called":return e.person===n?r("news.called.you"):r("news.called",{name:A(o,e.person)});case"taken_back":case"take_back_refused":return qa(e,t);case"declined":return e.person===n?r("news.declined"):"";default:return""}}function Gn(e,{names:t}){if(e.type==="dealt")return r("told.dealt",{n:e.deal+1,name:t[e.dealer]});if(e.type!=="scored")return null;let o=V(e.points.map((n,s)=>`${t[s]} ${Ft(n)}`));return r("labelled",{label:r("deal.over"),text:o})}function Ka(e,{view:t,events:o},n){let{max_deals:s}=e.view,a={...e,view:{...t,max_deals:s},events:o,turn:-1,legal:[],stars:[],play(){},advice:null,sent:null,returned:null},c=o.map(p=>M[e.game].tell(p,a)).filter(Boolean).join(" ")||o.map(p=>Gn(p,a)).find(Boolean),m=i`
    <p class="recap" aria-live="polite">${c}</p>
  `,u=i`
    <button class="button skip" onClick=${()=>n.skip()}>${r("recap.skip")}</button>
  `;return{...a,replay:{prompt:m,action:u}}}function Va({stage:e,catchUp:t}){let{sheet:o,deal:n}=e.view;if(!o||!t.atSheet.value)return null;let s=()=>t.sheetRead(n),a=i`
    <button class="button primary" onClick=${s}>${r("continue")}</button>
  `;return i`
    <${x} title=${r("sheet")} kind="scores" onClose=${s} footer=${a}>
      <h3 class="centred">${r("deal",{n:n+1})}</h3>
      <${je} stage=${e} sheet=${o} />
      <${ee} stage=${e} sheet=${o} />
    <//>
  `}var qm=10,[Ya,zm,Gm]=[60,3600,86400],Wa=3*Ya;function Xa({ends:e,seconds:t,slow:o}){let[,n]=$(0),s=Math.max(0,(e-performance.now())/1e3),a=o&&s>Wa;if(N(()=>n(performance.now()),a?1e4:250),a){let c=[Gm,zm].find(u=>s>1.5*u)??Ya,m=c*Math.round(s/c);return i`
      <span class="time-left" role="timer" aria-label=${no(m)}>
        ${no(m,"narrow")}
      </span>
    `}let l=Math.ceil(s);return i`
    <span
      class=${W({clock:!0,long:l>99,hurry:s<qm})}
      role="timer"
      aria-label=${r("seconds",{n:l})}
      style=${{"--left":s/(o?Math.min(t,Wa):t)}}
    >
      ${l}
    </span>
  `}function Ja({longWait:e,...t}){let{session:o,state:n}=t,{room:s,seat:a}=n;if(s.phase!=="playing")return null;if(s.kind==="guided"||s.kind==="practice")return i`
      <${Ns} ...${t} />
    `;if(s.decided&&a!==null)return i`
      <${wt} text=${r("decided")}>
        <${R} session=${o} kind="primary" command=${{type:"leave"}}>
          ${r("decided.leave")}
        <//>
      <//>
    `;let[l,c]=[Ne(n),e?r("slow.may_close"):jm(n)];return l?i`
      <${wt} text=${l} />
    `:c&&i`
      <p class="match-note" role="status">${c}</p>
    `}function jm({room:e,seat:t}){if(t===null)return"";let o=[...e.seats.keys()].filter(n=>e.seats[n]?.stand_in||e.seats[n]?.gone);if(e.rated&&o.includes(t))return r("forfeit.you");if(e.rated&&o.length){let n=V(o.map(s=>at(e,s)));return r("forfeit",{names:n,n:o.length})}return e.unrated==="left_early"?r("unrated.left_early"):e.search?r(`search.${e.search}`):""}async function Xs(e,t){let[o,n]=await Promise.all([mt.privateOnly?null:ve(`/daily/leaderboard?game=${e}&limit=1${t?`&date=${t}`:""}`),ft(`/me/daily?game=${e}`)]);return{board:o,record:n}}function Qa({game:e,date:t}){let o=_(`${e} ${t}`,()=>Xs(e,t)).data;return o&&Js({game:e,date:t,...o})}function Js({game:e,date:t,board:o,record:n}){let s=n?.days.find(u=>u.date===t);if(!n||!s)return i`
      <p class="aside">${r("daily.late")}</p>
    `;let a=r("daily.points",{n:s.score,score:U(s.score)}),l=[o?.you?r("daily.result",{points:a,rank:o.you.rank,of:o.players}):a,r("daily.streak",{n:n.streak})],m=[`Sobremesa · ${H(e).title} · ${t}`,...l,we(`/daily?game=${e}`)].join(`
`);return i`
    <p class="centred result">
      <strong>${l[0]}</strong>
      <small>${l[1]}</small>
    </p>
    <${Ee} text=${m} label=${r("copy.result")} />
  `}var[jn,Qs,Km,Za]=[38,312,10,112],Vm=12;function Kn({summary:e,names:t=K(e.players)}){let{points:o,players:n,options:s}=e;if(o.length<2)return null;let a=se({seats:n,options:s}).map(d=>{let g=0,b=[0,...o.map(C=>g+=C[d[0]])];return{name:V(d.map(C=>t[C])),totals:b,total:g}}),l=a.flatMap(d=>d.totals),[c,m]=[Math.min(...l),Math.max(...l,1)],u=d=>jn+(Qs-jn)*d/o.length,p=d=>Za-(Za-Km)*(d-c)/(m-c),f=d=>d===0||Math.abs(p(d)-p(0))>12,h=Math.ceil(o.length/Vm);return i`
    <figure class="chart">
      <svg viewBox="0 0 320 130" role="img" aria-label=${r("chart")}>
        ${[...new Set([c,0,m])].filter(f).map(d=>i`
            <path class="rule" d="M${jn} ${p(d)}H${Qs}" />
            <text x=${jn-6} y=${p(d)+4} text-anchor="end">${U(d)}</text>
          `)}
        ${o.map((d,g)=>(g+1)%h===0&&i`
              <text x=${u(g+1)} y="128" text-anchor="middle">${g+1}</text>
            `)}
        ${a.map(({totals:d,total:g},b)=>i`
            <g class="series-${b}">
              <polyline points=${d.map((C,L)=>`${u(L)},${p(C)}`).join(" ")} />
              <circle cx=${Qs} cy=${p(g)} r="3.5" />
            </g>
          `)}
      </svg>
      <figcaption translate=${!1}>
        ${a.map(({name:d,total:g},b)=>i`
            <span>
              <svg class="series-${b}" viewBox="0 0 28 8" aria-hidden="true">
                <polyline points="2,4 26,4" />
              </svg>
              ${d}
              <b>${` ${U(g)}`}</b>
            </span>
          `)}
      </figcaption>
    </figure>
  `}var tl=e=>_t(e).filter(t=>!t.away||t.seat!==null&&!t.gone).length;function Wm(e){let t=tl(e),o=({id:c})=>M[c].family===M[e.game].family,n=[H(e.game),...dt.filter(o)].find(c=>c.seats.some(m=>m>=t));if(!n)return;let s=Math.min(...n.seats.filter(c=>c>=t)),a=n.id===e.game?{seats:e.seats.length,options:e.options}:Re(n),l=ln(n,a?.seats??s,a?.options??{});return{game:n.id,seats:s,options:zt(n,{...l,seats:s})}}function Vn({session:e,state:t}){let{room:o}=t,s=Z(t)&&o.phase!=="playing"&&nn(o)&&Wm(o);if(!s)return null;let a=[r("bigger.table",{game:Y(s),n:s.seats}),s.seats>tl(o)&&r("bigger.bot")];return i`
    <button class="button bigger-table" onClick=${()=>Ym(e,o,s)}>
      ${r("bigger")}
      <small>${a.filter(Boolean).join(" · ")}</small>
    </button>
  `}async function Ym(e,t,o){let n=await e.ask({type:"set_rules",...o,turn_seconds:t.turn_seconds});if(n?.type!=="ack")return;let s=await Xm(e,n.version),a=[...s.seats.keys()].filter(m=>!s.seats[m]),l=[...a,...Xt(s)],c=on(s).filter(m=>!m.away).slice(0,l.length);c.forEach(({person:m},u)=>e.ask({type:"give_seat",seat:l[u],person:m}));for(let m of a.slice(c.length))e.ask({type:"add_bot",seat:m,level:Ro.value})}var Xm=(e,t)=>new Promise(o=>{let n=e.socket.state.subscribe(s=>{!s||s.version<t||(queueMicrotask(()=>n()),o(s.room))})});var Jm=2e3,Qm=36e5;function el({onClose:e,children:t,...o}){let{session:n,state:s}=o,{room:a}=s,l=s.view,{data:c,error:m,reload:u}=_(`/matches/${a.match}/summary`);N(u,m?Jm:null);let p=Be(a).map((g,b)=>({...g,rating_change:c?.players[b].rating_change})),f=en(s),h=n.scored.value[l.deal],d=i`
    <${Fn} ...${o} />
    <${pt} session=${n} page="after" kind="more">${r("result.more")}<//>
  `;return i`
    <${x}
      title=${Zt(p,f)}
      kind="scores final ${f!==null&&p[f].outcome==="won"?"won":""}"
      onClose=${e}
      footer=${d}
    >
      <${oe} ...${o} />
      <${Un} ...${o} unreadOnly />
      ${h&&i`
          <${je} ...${h} stage=${{...h.stage,names:K(p)}} />
        `}
      <${bn} players=${p} totals=${l.totals} winners=${l.winners} you=${f} />
      ${a.options.teams&&i`
          <p class="aside centred">${Ve(a,K(p))}</p>
        `}
      ${c&&Date.now()-Date.parse(c.finished)>Qm&&i`
          <p class="aside centred">${r("result.when",{time:ct(c.finished)})}</p>
        `}
      <${Zm} score=${a.solo_score} />
      ${a.daily?f!==null&&i`
              <${Qa} game=${a.game} date=${a.daily} />
            `:i`
              <${La} ...${o} />
              <${Vn} ...${o} />
            `}
      ${!n.frame&&i`
          <${kn} ...${o} />
        `}
      ${t}
      ${c&&i`
          <${Kn} summary=${{...c,players:p}} />
        `}
    <//>
  `}var Zm=({score:e})=>e!==void 0&&i`
    <p class="solo">
      <span>
        ${r("solo")}
        <small>${r("solo.why")}</small>
      </span>
      <strong>${e}</strong>
    </p>
  `;var tu=1500;function ol(e){let{session:t,state:o}=e,{room:n}=o,s=o.view,a=s.sheet?s.deal:s.deal-1,[l,c]=$(!1),[m,u]=$(-1),p=t.catchUp.behind.value,f=!t.dialog.value&&!p;k(()=>{p&&(c(!1),u(-1))},[p]);let h=Ut(a,tu)&&!!s.sheet&&f;if(k(()=>{h&&m<a&&d()},[h,a]),k(()=>{!s.sheet&&n.turn_seconds&&!n.slow&&c(!1)},[s.deal]),a<0||p||te(n))return{};function d(){u(a),c(!0)}function g(){c(!1),t.catchUp.sheetRead(a),s.sheet&&n.phase==="playing"&&o.seat!==null&&t.ask({type:"ready"})}let b=i`
    <${ou} key=${a} ...${e} latest=${a} />
  `,C=n.phase==="finished"?el:eu;return{button:i`
      <${F} name="trophy" label=${r("sheet")} onClick=${d} />
    `,dialog:l&&f&&i`
        <${C} ...${e} onClose=${g}>${b}<//>
      `}}function eu({session:e,state:t,onClose:o,children:n}){let s=i`
    <button class="button primary" onClick=${o}>
      ${r(t.legal.length?"sheet.your_turn":"continue")}
    </button>
  `;return i`
    <${x} title=${r("sheet")} kind="scores" onClose=${o} footer=${s}>
      <${oe} session=${e} state=${t} />
      ${n}
    <//>
  `}function ou({session:e,state:t,latest:o}){let[n,s]=$(o),{room:a}=t,l=Yt(t)&&!a.daily&&a.phase==="playing",c=K(a.result?.length?Be(a):a.seats),m=e.scored.value,u=Object.keys(m).length<=o,p=_(u?`/rooms/${e.code}/sheets`:null),f=p.data?.sheets.find(b=>b.deal===n),h=t.view,d=m[n]??(f&&{stage:e.stageOf(t,{...h,deal:n,totals:f.totals}),sheet:f.sheet,verdict:null}),g=(b,C,L)=>o>0&&i`
      <${F}
        name=${b}
        label=${C}
        aria-disabled=${L<0||L>o}
        onClick=${()=>s(Math.max(0,Math.min(o,L)))}
      />
    `;return i`
    <div class="stepper deals">
      ${g("back",r("previous"),n-1)}
      <h3 aria-live="polite">${r("deal",{n:n+1})}</h3>
      ${g("next",r("next"),n+1)}
      ${l&&i`
          <a class="button quiet" href=${w(yo(a,n))}>${r("coach.review_deal")}</a>
        `}
    </div>
    ${d?i`
            ${a.phase!=="finished"&&i`
                <${je} ...${d} stage=${{...d.stage,names:c}} />
              `}
            <${ee} ...${d} stage=${{...d.stage,names:c}} />
            <${Tn} verdict=${d.verdict} />
          `:i`
            <${T} ...${p} />
          `}
  `}function nl(e){let{session:t,state:o}=e,{room:n}=o,{catchUp:s}=t,a=t.stageOf(o,o.view),l=s.step.value,c=l?Ka(a,l,s):a,m=Ra(o);Vo(a.legal.length?`● ${r("turn.yours")}`:n.name??Y(n)),nu(e);let u=ol(e),p=n.seats.map((h,d)=>h?.person&&i`
        ${n.slow&&!h.elsewhere&&d!==o.seat&&i`
            <span
              class="here-now"
              role="img"
              aria-label=${r("slow.here")}
              title=${r("slow.here")}
            />
          `}
        <${ya} session=${t} person=${h.person} />
      `),f=!l&&n.turn_seconds&&o.clock_ms!==void 0&&i`
      <${Xa}
        ends=${t.heardAt+Number(o.clock_ms)}
        seconds=${n.turn_seconds}
        slow=${n.slow}
      />
    `;return i`
    <${Dn}
      stage=${c}
      bar=${i`
        <${su} ...${e} view=${c.view}>${u.button}<//>
      `}
      banner=${l?i`
              <p class="match-note" role="status">${r("recap")}</p>
            `:i`
              <${oe} ...${e}>
                <${Ja} ...${e} longWait=${m} />
              <//>
            `}
      bubbles=${p}
      clock=${f}
    >
      ${l?i`
              <${Va} stage=${c} catchUp=${s} />
            `:i`
              <${iu} ...${e} longWait=${m} />
            `}
      ${u.dialog}
    <//>
  `}function nu({session:e,state:t}){let o=Pr.value,n=Yt(t)&&o!==(t.room.pace??"normal");k(()=>{n&&e.ask({type:"set_pace",pace:o})},[o,Yt(t)])}function su({view:e,children:t,...o}){let{session:n,state:s}=o,{room:a}=s,l=Yt(s);return i`
    <${F} name="menu" label=${r("menu")} onClick=${()=>n.open("menu")} />
    <h1>
      <button onClick=${()=>n.open("rules")} title=${r("rules.in_force")}>
        ${a.daily?r("daily"):Y(a)}
        <small>${te(a)?r("practice"):au(a,e)}</small>
      </button>
    </h1>
    ${!n.catchUp.behind.value&&i`
        <${Fa} ...${o} />
      `}
    ${a.spectators>0&&i`
        <button
          class="audience icon-button"
          aria-label=${r("spectators",{n:a.spectators})}
          onClick=${()=>n.open("people")}
        >
          <${nt} name="eye" />
          ${a.spectators}
        </button>
      `}
    ${l&&!a.daily&&i`
        <${F}
          name="hint"
          label=${r("hint")}
          disabled=${!s.can_hint}
          onClick=${()=>n.askHint()}
        />
      `}
    ${t}
    ${(!l||a.spectators>0||n.chat.shown().length>0)&&i`
        <${Rn} ...${o} />
      `}
  `}var ru=e=>i`
  <p class="banner finished">
    <strong>${Zt(Be(e.state.room),en(e.state))}</strong>
    <span>${yn(e.state)}</span>
  </p>
  <div class="room-action"><${Fn} ...${e} /></div>
`;function iu({longWait:e,...t}){let{session:o,state:n}=t,{room:s,seat:a}=n;return s.phase==="finished"?i`
      <${te(s)?qs:ru} ...${t} />
    `:a===null&&!Ue(s)?i`
      <p class="onlooker">
        <${nt} name="eye" />
        ${r("watching")}
      </p>
    `:a===null?i`
      <div class="room-action"><${Fe} ...${t} /></div>
    `:e?i`
      <div class="room-action onward"><${Nn} room=${s} /></div>
    `:s.seats[a]?.stand_in&&i`
      <${R} session=${o} kind="primary resume" command=${{type:"resume"}}>
        ${r("resume")}
      <//>
    `}function au({options:e},{deal:t,max_deals:o}){let n=t+1,s=n===o?r("deal.last"):r(o<Te?"deal.of":"deal",{n,of:o});return e.target===null?s:`${s} · ${r("deal.target",{n:Number(e.target)})}`}var lu=e=>e/2**32|0,cu=e=>e>>>0;function sl(e,t,o,n){let s=lu(o),a=cu(o);e.setUint32(t,n?a:s,n),e.setUint32(t+4,n?s:a,n)}function rl(e){return e instanceof Uint8Array||ArrayBuffer.isView(e)&&e.constructor.name==="Uint8Array"&&"BYTES_PER_ELEMENT"in e&&e.BYTES_PER_ELEMENT===1}var Wn=e=>e?`"${e}" `:"";function xo(e,t=""){if(typeof e!="number")throw new TypeError(Wn(t)+"expected number, got "+typeof e);if(!Number.isSafeInteger(e)||e<0)throw new RangeError(Wn(t)+"expected integer >= 0, got "+e);return e}function al(e,t=""){if(typeof e!="boolean")throw new TypeError(Wn(t)+"expected boolean, got type="+typeof e);return e}function Yn(e,t,o=""){if(rl(e)&&(t===void 0||e.length===t))return e;t!==void 0&&xo(t,"length");let n=rl(e),s=t!==void 0?` of length ${t}`:"",a=n?`length=${e.length}`:`type=${typeof e}`,l=Wn(o)+"expected Uint8Array"+s+", got "+a;throw n?new RangeError(l):new TypeError(l)}function Zs(e,t=!0){if(t!==!0&&t!==!1)throw new TypeError('"checkFinished" expected boolean, got type='+typeof t);if(e.destroyed)throw new Error("hash was destroyed");if(t&&e.finished)throw new Error("digest() was already called")}function ll(e,t){Yn(e,void 0,"output");let o=t.outputLen;if(!(e.length>=o))throw new RangeError('"output" expected length >= '+o)}function cl(...e){for(let t=0;t<e.length;t++)e[t].fill(0)}function tr(e){return new DataView(e.buffer,e.byteOffset,e.byteLength)}var ml=typeof Uint8Array.from([]).toHex=="function"&&typeof Uint8Array.fromHex=="function",mu=Array.from({length:256},(e,t)=>t.toString(16).padStart(2,"0"));function Ye(e){if(Yn(e),ml)return e.toHex();let t=[],o="";for(let n of e)t.push(mu[n]),t.length===4096&&(o+=t.join(""),t.length=0);return o+t.join("")}function il(e){return e>=48&&e<=57?e-48:e>=65&&e<=70?e-55:e>=97&&e<=102?e-87:void 0}function er(e){if(typeof e!="string")throw new TypeError("hex string expected, got "+typeof e);if(ml)try{return Uint8Array.fromHex(e)}catch(s){throw s instanceof SyntaxError?new RangeError(s.message):s}let t=e.length,o=t/2;if(t%2)throw new RangeError("hex string expected, got unpadded hex of length "+t);let n=new Uint8Array(o);for(let s=0,a=0;s<o;s++,a+=2){let l=il(e.charCodeAt(a)),c=il(e.charCodeAt(a+1));if(l===void 0||c===void 0){let m=e[a]+e[a+1];throw new RangeError('hex string expected, got non-hex character "'+m+'" at index '+a)}n[s]=l*16+c}return n}function ul(e){if(typeof e!="string")throw new TypeError("string expected");let t=new TextEncoder().encode(e);try{return new Uint8Array(t)}finally{cl(t)}}function pl(e,t,o,n=!1){let s=Uint8Array.prototype,a=Object.getPrototypeOf,l=ArrayBuffer.isView,c=Object.prototype.hasOwnProperty,m=Object.getOwnPropertyDescriptor(a(s),Symbol.toStringTag).get;return Object.freeze(Object.assign((p,f)=>n&&f!==void 0||!l(p)||a(p)!==s||m.call(p)!=="Uint8Array"||c.call(p,"length")||c.call(p,"buffer")||c.call(p,"byteOffset")||c.call(p,"byteLength")||p.length>t?e(p,f):o(p,p.length),e))}function uu(e,t,o){let n=t(void 0);return e.outputLen=n.outputLen,e.blockLen=n.blockLen,e.canXOF=n.canXOF,e.create=s=>t(s),o&&Object.assign(e,o),Object.freeze(e)}function fl(e,t){return uu((n,s)=>{let a=e(s);try{return a.update(n).digest()}catch(l){throw a.destroy(),l}},e,t)}var dl=e=>({oid:Uint8Array.from([6,9,96,134,72,1,101,3,4,2,e])});var Xn=class{blockLen;outputLen;canXOF=!1;padOffset;isLE;buffer;view;finished=!1;length=0;pos=0;destroyed=!1;constructor(t,o,n,s){xo(t,"blockLen"),xo(o,"outputLen"),xo(n,"padOffset"),al(s,"isLE"),this.blockLen=t,this.outputLen=o,this.padOffset=n,this.isLE=s,this.buffer=new Uint8Array(t),this.view=tr(this.buffer)}update(t){Zs(this),Yn(t);let{view:o,buffer:n,blockLen:s}=this,a=t.length,l=!1;for(let c=0;c<a;){let m=Math.min(s-this.pos,a-c);if(m===s){if(a-c<2*s&&t.byteLength-c>=s){n.set(a===s?t:t.subarray(c,c+s)),this.process(o,0),n.fill(0),c+=s,l=!0;continue}let u=tr(t);for(;s<=a-c;c+=s)this.process(u,c);l=!0;continue}n.set(c===0&&m===a?t:t.subarray(c,c+m),this.pos),this.pos+=m,c+=m,this.pos===s&&(this.process(o,0),this.pos=0,l=!0)}return this.length+=t.length,l&&this.roundClean(),this}digestInto(t){Zs(this),ll(t,this),this.finished=!0;let{buffer:o,view:n,blockLen:s,isLE:a}=this,{pos:l}=this;o[l++]=128,o.fill(0,l),this.padOffset>s-l&&(this.process(n,0),o.fill(0)),sl(n,s-8,this.length*8,a),this.process(n,0),this.roundClean();let c=this.outputLen,m=c/4,u=this.get();if(c%4||m>u.length)throw new Error("invalid outputLen");for(let p=0,f=0;p<m;p++,f+=4){let h=u[p];a?(t[f]=h,t[f+1]=h>>>8,t[f+2]=h>>>16,t[f+3]=h>>>24):(t[f]=h>>>24,t[f+1]=h>>>16,t[f+2]=h>>>8,t[f+3]=h)}}digest(){let{buffer:t,outputLen:o}=this;this.digestInto(t);let n=t.slice(0,o);return this.destroy(),n}_cloneIntoMeta(t){let{buffer:o,length:n,finished:s,destroyed:a,pos:l}=this;return t.destroyed=a,t.finished=s,t.length=n,t.pos=l,l&&t.buffer.set(o),t}clone(){return this._cloneInto()}};function or(e,t,o){let n=0;for(let s=2,a=0;a<e.length;s++){let l=2;for(;s%l;)l++;if(l===s){let c=t(s)%1*4294967296|0;e[a++]=c,n=(n<<5)-n+c|0}}if(n!==o)throw new Error("invalid SHA2 constants");return e}var nr=or(new Uint32Array(8),Math.sqrt,-1516613119);var hl=or(new Int32Array(64),Math.cbrt,-366505483),Jn=new Int32Array(new ArrayBuffer(64)),sr=!1;function pu(e,t,o){e[t]=o>>>24,e[t+1]=o>>>16,e[t+2]=o>>>8,e[t+3]=o}var fu=new Int32Array(8);function $l(e,t){let o=e[0],n=e[1],s=e[2],a=e[3],l=e[4],c=e[5],m=e[6],u=e[7],p=0,f=0;for(let h=0;h<64;h+=2){let d=h&15,g=t[d];if(h>=16){let L=t[d+1&15],q=t[d+14&15];g=(g+((L>>>7|L<<25)^(L>>>18|L<<14)^L>>>3)|0)+(t[d+9&15]+((q>>>17|q<<15)^(q>>>19|q<<13)^q>>>10)|0)|0,t[d]=g}p=((u+hl[h]|0)+g|0)+(m^l&(c^m))|0,p=p+((l>>>6|l<<26)^(l>>>11|l<<21)^(l>>>25|l<<7))|0,f=((o>>>2|o<<30)^(o>>>13|o<<19)^(o>>>22|o<<10))+(o&n^s&(o^n))|0,u=m,m=c,c=l,l=a+p|0,a=s,s=n,n=o,o=p+f|0;let b=h+1&15,C=t[b];if(h>=16){let L=t[b+1&15],q=t[b+14&15];C=(C+((L>>>7|L<<25)^(L>>>18|L<<14)^L>>>3)|0)+(t[b+9&15]+((q>>>17|q<<15)^(q>>>19|q<<13)^q>>>10)|0)|0,t[b]=C}p=((u+hl[h+1]|0)+C|0)+(m^l&(c^m))|0,p=p+((l>>>6|l<<26)^(l>>>11|l<<21)^(l>>>25|l<<7))|0,f=((o>>>2|o<<30)^(o>>>13|o<<19)^(o>>>22|o<<10))+(o&n^s&(o^n))|0,u=m,m=c,c=l,l=a+p|0,a=s,s=n,n=o,o=p+f|0}e[0]=o+e[0]|0,e[1]=n+e[1]|0,e[2]=s+e[2]|0,e[3]=a+e[3]|0,e[4]=l+e[4]|0,e[5]=c+e[5]|0,e[6]=m+e[6]|0,e[7]=u+e[7]|0}function du(e,t,o,n,s,a){a.set(o);for(let c=0;;c+=64){let m=Math.min(64,Math.max(0,t-c)),u=0;for(;u+4<=m;u+=4){let d=c+u;s[u>>>2]=e[d]<<24|e[d+1]<<16|e[d+2]<<8|e[d+3]}for(let d=u>>>2;d<16;d++)s[d]=0;let p=0,f=24;for(;u<m;u++,f-=8)p|=e[c+u]<<f;t>=c&&m<64&&(s[u>>>2]=p|128<<f);let h=t-c<56;if(h&&(s[15]=t*8),$l(a,s),h)break}let l=new Uint8Array(n);for(let c=0;c<n;c+=4)pu(l,c,a[c>>>2]);return l}function hu(e,t,o,n){let s=!sr,a=s?Jn:new Int32Array(16),l=s?fu:new Int32Array(8);s&&(sr=!0);try{return du(e,t,o,n,a,l)}finally{for(let c=0;c<16;c++)a[c]=0;for(let c=0;c<8;c++)l[c]=0;s&&(sr=!1)}}function $u(e,t){let o=e.outputLen;return pl(e,119,(n,s)=>hu(n,s,t,o))}var rr=class extends Xn{S;constructor(t,o){super(64,t,8,!1);let n=new Int32Array(8);n.set(o),this.S=n}get(){return this.S}_cloneInto(t){return(t||=new this.constructor).S.set(this.S),this._cloneIntoMeta(t)}process(t,o){for(let n=0;n<16;n++,o+=4)Jn[n]=t.getInt32(o,!1);$l(this.S,Jn)}roundClean(){for(let t=0;t<16;t++)Jn[t]=0}destroy(){this.destroyed=!0,this.buffer.fill(0);for(let t=0;t<8;t++)this.S[t]=0}},ir=class extends rr{constructor(){super(32,nr)}};var vo=$u(fl(()=>new ir,dl(1)),nr);var gl=2**32;function*gu(e){let t=new Uint8Array([...e,0,0,0,0]);for(let o=0;;o++){new DataView(t.buffer).setUint32(e.length,o);let n=new DataView(vo(t).buffer);for(let s=0;s<8;s++)yield n.getUint32(4*s)}}function yu(e,t){for(;;){let o=t.next().value;if(o<gl-gl%e)return o%e}}function ar({seed:e,commitment:t},o,n,s){if(!e||!/^[0-9a-f]{64}$/.test(e)||Ye(vo(er(e)))!==t)return null;let a=gu(er(e)),l=o.leftOut?.(s)??[];for(;;){let c=qo(o.pack(n)).filter(m=>!l.includes(m));for(let m=c.length-1;m>0;m--){let u=yu(m+1,a);[c[m],c[u]]=[c[u],c[m]]}if(!o.redeals?.(yl(c,o,n,s).table))return c}}function yl(e,t,o,n){let s=[...e];return{table:s.splice(t.handSize(o,n)*n,t.faceUp(o)),dealt:s}}var Qn=class{#t="";#e;#n;#o=new Set;#s=null;see({room:t,view:o,seat:n}){let s=`${t.match} ${o?.deal}`;o&&s!==this.#t&&(this.#t=s,this.#e=this.#n??t.commitment,this.#o.clear()),n!==this.#s&&this.#o.clear(),this.#s=n,this.#n=t.next_commitment;let a=o&&"received"in o?o.received:[];for(let l of o?.hand??[])a.includes(l)||this.#o.add(l)}lookAway(){this.#n=void 0}verdict({room:t,view:o,seat:n},s){if(!t.seed||!o)return null;let a=t.seats.length,l={seed:t.seed,commitment:this.#e},c=ar(l,s,t.options,a);if(!c||n===null)return c!==null;let{dealt:m}=yl(c,s,t.options,a),u=m.filter((p,f)=>(o.dealer+1+f)%a===n);return[...this.#o].every(p=>u.includes(p))}};function wl(e){let t=e.length,o=0,n=0;for(;n<t;){let s=e.charCodeAt(n++);if((s&4294967168)===0){o++;continue}else if((s&4294965248)===0)o+=2;else{if(s>=55296&&s<=56319&&n<t){let a=e.charCodeAt(n);(a&64512)===56320&&(++n,s=((s&1023)<<10)+(a&1023)+65536)}(s&4294901760)===0?o+=3:o+=4}}return o}function wu(e,t,o){let n=e.length,s=o,a=0;for(;a<n;){let l=e.charCodeAt(a++);if((l&4294967168)===0){t[s++]=l;continue}else if((l&4294965248)===0)t[s++]=l>>6&31|192;else{if(l>=55296&&l<=56319&&a<n){let c=e.charCodeAt(a);(c&64512)===56320&&(++a,l=((l&1023)<<10)+(c&1023)+65536)}(l&4294901760)===0?(t[s++]=l>>12&15|224,t[s++]=l>>6&63|128):(t[s++]=l>>18&7|240,t[s++]=l>>12&63|128,t[s++]=l>>6&63|128)}t[s++]=l&63|128}}var bu=new TextEncoder,ku=50;function xu(e,t,o){bu.encodeInto(e,t.subarray(o))}function bl(e,t,o){e.length>ku?xu(e,t,o):wu(e,t,o)}var vu=4096;function lr(e,t,o){let n=t,s=n+o,a=[],l="";for(;n<s;){let c=e[n++];if((c&128)===0)a.push(c);else if((c&224)===192){let m=e[n++]&63;a.push((c&31)<<6|m)}else if((c&240)===224){let m=e[n++]&63,u=e[n++]&63;a.push((c&31)<<12|m<<6|u)}else if((c&248)===240){let m=e[n++]&63,u=e[n++]&63,p=e[n++]&63,f=(c&7)<<18|m<<12|u<<6|p;f>65535&&(f-=65536,a.push(f>>>10&1023|55296),f=56320|f&1023),a.push(f)}else a.push(c);a.length>=vu&&(l+=String.fromCharCode(...a),a.length=0)}return a.length>0&&(l+=String.fromCharCode(...a)),l}var _u=new TextDecoder,Su=200;function Tu(e,t,o){let n=e.subarray(t,t+o);return _u.decode(n)}function kl(e,t,o){return o>Su?Tu(e,t,o):lr(e,t,o)}var he=class{type;data;constructor(t,o){this.type=t,this.data=o}};var kt=class e extends Error{constructor(t){super(t);let o=Object.create(e.prototype);Object.setPrototypeOf(this,o),Object.defineProperty(this,"name",{configurable:!0,enumerable:!1,value:e.name})}};function xl(e,t,o){let n=o/4294967296,s=o;e.setUint32(t,n),e.setUint32(t+4,s)}function Zn(e,t,o){let n=Math.floor(o/4294967296),s=o;e.setUint32(t,n),e.setUint32(t+4,s)}function ts(e,t){let o=e.getInt32(t),n=e.getUint32(t+4);return o*4294967296+n}function vl(e,t){let o=e.getUint32(t),n=e.getUint32(t+4);return o*4294967296+n}var Eu=-1,Ou=4294967296-1,Au=17179869184-1;function Cu({sec:e,nsec:t}){if(e>=0&&t>=0&&e<=Au)if(t===0&&e<=Ou){let o=new Uint8Array(4);return new DataView(o.buffer).setUint32(0,e),o}else{let o=e/4294967296,n=e&4294967295,s=new Uint8Array(8),a=new DataView(s.buffer);return a.setUint32(0,t<<2|o&3),a.setUint32(4,n),s}else{let o=new Uint8Array(12),n=new DataView(o.buffer);return n.setUint32(0,t),Zn(n,4,e),o}}function Bu(e){let t=e.getTime(),o=Math.floor(t/1e3),n=(t-o*1e3)*1e6,s=Math.floor(n/1e9);return{sec:o+s,nsec:n-s*1e9}}function Iu(e){if(e instanceof Date){let t=Bu(e);return Cu(t)}else return null}function Uu(e){let t=new DataView(e.buffer,e.byteOffset,e.byteLength);switch(e.byteLength){case 4:return{sec:t.getUint32(0),nsec:0};case 8:{let o=t.getUint32(0),n=t.getUint32(4),s=(o&3)*4294967296+n,a=o>>>2;return{sec:s,nsec:a}}case 12:{let o=ts(t,4),n=t.getUint32(0);return{sec:o,nsec:n}}default:throw new kt(`Unrecognized data size for timestamp (expected 4, 8, or 12): ${e.length}`)}}function Ru(e){let t=Uu(e);return new Date(t.sec*1e3+t.nsec/1e6)}var _l={type:Eu,encode:Iu,decode:Ru};var Xe=class e{static defaultCodec=new e;__brand;builtInEncoders=[];builtInDecoders=[];encoders=[];decoders=[];constructor(){this.register(_l)}register({type:t,encode:o,decode:n}){if(t>=0)this.encoders[t]=o,this.decoders[t]=n;else{let s=-1-t;this.builtInEncoders[s]=o,this.builtInDecoders[s]=n}}tryToEncode(t,o){for(let n=0;n<this.builtInEncoders.length;n++){let s=this.builtInEncoders[n];if(s!=null){let a=s(t,o);if(a!=null){let l=-1-n;return new he(l,a)}}}for(let n=0;n<this.encoders.length;n++){let s=this.encoders[n];if(s!=null){let a=s(t,o);if(a!=null){let l=n;return new he(l,a)}}}return t instanceof he?t:null}decode(t,o,n){let s=o<0?this.builtInDecoders[-1-o]:this.decoders[o];return s?s(t,o,n):new he(o,t)}};function Lu(e){return e instanceof ArrayBuffer||typeof SharedArrayBuffer<"u"&&e instanceof SharedArrayBuffer}function _o(e){return e instanceof Uint8Array?e:ArrayBuffer.isView(e)?new Uint8Array(e.buffer,e.byteOffset,e.byteLength):Lu(e)?new Uint8Array(e):Uint8Array.from(e)}var Mu=100,Pu=2048,es=class e{extensionCodec;context;useBigInt64;maxDepth;initialBufferSize;sortKeys;forceFloat32;ignoreUndefined;forceIntegerToFloat;pos;view;bytes;entered=!1;constructor(t){this.extensionCodec=t?.extensionCodec??Xe.defaultCodec,this.context=t?.context,this.useBigInt64=t?.useBigInt64??!1,this.maxDepth=t?.maxDepth??Mu,this.initialBufferSize=t?.initialBufferSize??Pu,this.sortKeys=t?.sortKeys??!1,this.forceFloat32=t?.forceFloat32??!1,this.ignoreUndefined=t?.ignoreUndefined??!1,this.forceIntegerToFloat=t?.forceIntegerToFloat??!1,this.pos=0,this.view=new DataView(new ArrayBuffer(this.initialBufferSize)),this.bytes=new Uint8Array(this.view.buffer)}clone(){return new e({extensionCodec:this.extensionCodec,context:this.context,useBigInt64:this.useBigInt64,maxDepth:this.maxDepth,initialBufferSize:this.initialBufferSize,sortKeys:this.sortKeys,forceFloat32:this.forceFloat32,ignoreUndefined:this.ignoreUndefined,forceIntegerToFloat:this.forceIntegerToFloat})}reinitializeState(){this.pos=0}encodeSharedRef(t){if(this.entered)return this.clone().encodeSharedRef(t);try{return this.entered=!0,this.reinitializeState(),this.doEncode(t,1),this.bytes.subarray(0,this.pos)}finally{this.entered=!1}}encode(t){if(this.entered)return this.clone().encode(t);try{return this.entered=!0,this.reinitializeState(),this.doEncode(t,1),this.bytes.slice(0,this.pos)}finally{this.entered=!1}}doEncode(t,o){if(o>this.maxDepth)throw new Error(`Too deep objects in depth ${o}`);t==null?this.encodeNil():typeof t=="boolean"?this.encodeBoolean(t):typeof t=="number"?this.forceIntegerToFloat?this.encodeNumberAsFloat(t):this.encodeNumber(t):typeof t=="string"?this.encodeString(t):this.useBigInt64&&typeof t=="bigint"?this.encodeBigInt64(t):this.encodeObject(t,o)}ensureBufferSizeToWrite(t){let o=this.pos+t;this.view.byteLength<o&&this.resizeBuffer(o*2)}resizeBuffer(t){let o=new ArrayBuffer(t),n=new Uint8Array(o),s=new DataView(o);n.set(this.bytes),this.view=s,this.bytes=n}encodeNil(){this.writeU8(192)}encodeBoolean(t){t===!1?this.writeU8(194):this.writeU8(195)}encodeNumber(t){!this.forceIntegerToFloat&&Number.isSafeInteger(t)?t>=0?t<128?this.writeU8(t):t<256?(this.writeU8(204),this.writeU8(t)):t<65536?(this.writeU8(205),this.writeU16(t)):t<4294967296?(this.writeU8(206),this.writeU32(t)):this.useBigInt64?this.encodeNumberAsFloat(t):(this.writeU8(207),this.writeU64(t)):t>=-32?this.writeU8(224|t+32):t>=-128?(this.writeU8(208),this.writeI8(t)):t>=-32768?(this.writeU8(209),this.writeI16(t)):t>=-2147483648?(this.writeU8(210),this.writeI32(t)):this.useBigInt64?this.encodeNumberAsFloat(t):(this.writeU8(211),this.writeI64(t)):this.encodeNumberAsFloat(t)}encodeNumberAsFloat(t){this.forceFloat32?(this.writeU8(202),this.writeF32(t)):(this.writeU8(203),this.writeF64(t))}encodeBigInt64(t){t>=BigInt(0)?(this.writeU8(207),this.writeBigUint64(t)):(this.writeU8(211),this.writeBigInt64(t))}writeStringHeader(t){if(t<32)this.writeU8(160+t);else if(t<256)this.writeU8(217),this.writeU8(t);else if(t<65536)this.writeU8(218),this.writeU16(t);else if(t<4294967296)this.writeU8(219),this.writeU32(t);else throw new Error(`Too long string: ${t} bytes in UTF-8`)}encodeString(t){let n=wl(t);this.ensureBufferSizeToWrite(5+n),this.writeStringHeader(n),bl(t,this.bytes,this.pos),this.pos+=n}encodeObject(t,o){let n=this.extensionCodec.tryToEncode(t,this.context);if(n!=null)this.encodeExtension(n);else if(Array.isArray(t))this.encodeArray(t,o);else if(ArrayBuffer.isView(t))this.encodeBinary(t);else if(typeof t=="object")this.encodeMap(t,o);else throw new Error(`Unrecognized object: ${Object.prototype.toString.apply(t)}`)}encodeBinary(t){let o=t.byteLength;if(o<256)this.writeU8(196),this.writeU8(o);else if(o<65536)this.writeU8(197),this.writeU16(o);else if(o<4294967296)this.writeU8(198),this.writeU32(o);else throw new Error(`Too large binary: ${o}`);let n=_o(t);this.writeU8a(n)}encodeArray(t,o){let n=t.length;if(n<16)this.writeU8(144+n);else if(n<65536)this.writeU8(220),this.writeU16(n);else if(n<4294967296)this.writeU8(221),this.writeU32(n);else throw new Error(`Too large array: ${n}`);for(let s of t)this.doEncode(s,o+1)}countWithoutUndefined(t,o){let n=0;for(let s of o)t[s]!==void 0&&n++;return n}encodeMap(t,o){let n=Object.keys(t);this.sortKeys&&n.sort();let s=this.ignoreUndefined?this.countWithoutUndefined(t,n):n.length;if(s<16)this.writeU8(128+s);else if(s<65536)this.writeU8(222),this.writeU16(s);else if(s<4294967296)this.writeU8(223),this.writeU32(s);else throw new Error(`Too large map object: ${s}`);for(let a of n){let l=t[a];this.ignoreUndefined&&l===void 0||(this.encodeString(a),this.doEncode(l,o+1))}}encodeExtension(t){if(typeof t.data=="function"){let n=t.data(this.pos+6),s=n.length;if(s>=4294967296)throw new Error(`Too large extension object: ${s}`);this.writeU8(201),this.writeU32(s),this.writeI8(t.type),this.writeU8a(n);return}let o=t.data.length;if(o===1)this.writeU8(212);else if(o===2)this.writeU8(213);else if(o===4)this.writeU8(214);else if(o===8)this.writeU8(215);else if(o===16)this.writeU8(216);else if(o<256)this.writeU8(199),this.writeU8(o);else if(o<65536)this.writeU8(200),this.writeU16(o);else if(o<4294967296)this.writeU8(201),this.writeU32(o);else throw new Error(`Too large extension object: ${o}`);this.writeI8(t.type),this.writeU8a(t.data)}writeU8(t){this.ensureBufferSizeToWrite(1),this.view.setUint8(this.pos,t),this.pos++}writeU8a(t){let o=t.length;this.ensureBufferSizeToWrite(o),this.bytes.set(t,this.pos),this.pos+=o}writeI8(t){this.ensureBufferSizeToWrite(1),this.view.setInt8(this.pos,t),this.pos++}writeU16(t){this.ensureBufferSizeToWrite(2),this.view.setUint16(this.pos,t),this.pos+=2}writeI16(t){this.ensureBufferSizeToWrite(2),this.view.setInt16(this.pos,t),this.pos+=2}writeU32(t){this.ensureBufferSizeToWrite(4),this.view.setUint32(this.pos,t),this.pos+=4}writeI32(t){this.ensureBufferSizeToWrite(4),this.view.setInt32(this.pos,t),this.pos+=4}writeF32(t){this.ensureBufferSizeToWrite(4),this.view.setFloat32(this.pos,t),this.pos+=4}writeF64(t){this.ensureBufferSizeToWrite(8),this.view.setFloat64(this.pos,t),this.pos+=8}writeU64(t){this.ensureBufferSizeToWrite(8),xl(this.view,this.pos,t),this.pos+=8}writeI64(t){this.ensureBufferSizeToWrite(8),Zn(this.view,this.pos,t),this.pos+=8}writeBigUint64(t){this.ensureBufferSizeToWrite(8),this.view.setBigUint64(this.pos,t),this.pos+=8}writeBigInt64(t){this.ensureBufferSizeToWrite(8),this.view.setBigInt64(this.pos,t),this.pos+=8}};function So(e,t){return new es(t).encodeSharedRef(e)}function os(e){return`${e<0?"-":""}0x${Math.abs(e).toString(16).padStart(2,"0")}`}var Du=16,Nu=16,ns=class{hit=0;miss=0;caches;maxKeyLength;maxLengthPerKey;constructor(t=Du,o=Nu){this.maxKeyLength=t,this.maxLengthPerKey=o,this.caches=[];for(let n=0;n<this.maxKeyLength;n++)this.caches.push([])}canBeCached(t){return t>0&&t<=this.maxKeyLength}find(t,o,n){let s=this.caches[n-1];t:for(let a of s){let l=a.bytes;for(let c=0;c<n;c++)if(l[c]!==t[o+c])continue t;return a.str}return null}store(t,o){let n=this.caches[t.length-1],s={bytes:t,str:o};n.length>=this.maxLengthPerKey?n[Math.random()*n.length|0]=s:n.push(s)}decode(t,o,n){let s=this.find(t,o,n);if(s!=null)return this.hit++,s;this.miss++;let a=lr(t,o,n),l=Uint8Array.prototype.slice.call(t,o,o+n);return this.store(l,a),a}};var cr="array",Oo="map_key",Tl="map_value",Fu=e=>{if(typeof e=="string"||typeof e=="number")return e;throw new kt("The type of key must be string or number but "+typeof e)},mr=class{stack=[];stackHeadPosition=-1;get length(){return this.stackHeadPosition+1}top(){return this.stack[this.stackHeadPosition]}pushArrayState(t){let o=this.getUninitializedStateFromPool();o.type=cr,o.position=0,o.size=t,o.array=new Array(t)}pushMapState(t){let o=this.getUninitializedStateFromPool();o.type=Oo,o.readCount=0,o.size=t,o.map={}}getUninitializedStateFromPool(){if(this.stackHeadPosition++,this.stackHeadPosition===this.stack.length){let t={type:void 0,size:0,array:void 0,position:0,readCount:0,map:void 0,key:null};this.stack.push(t)}return this.stack[this.stackHeadPosition]}release(t){if(this.stack[this.stackHeadPosition]!==t)throw new Error("Invalid stack state. Released state is not on top of the stack.");if(t.type===cr){let n=t;n.size=0,n.array=void 0,n.position=0,n.type=void 0}if(t.type===Oo||t.type===Tl){let n=t;n.size=0,n.map=void 0,n.readCount=0,n.type=void 0}this.stackHeadPosition--}reset(){this.stack.length=0,this.stackHeadPosition=-1}},Eo=-1,ur=new DataView(new ArrayBuffer(0)),Hu=new Uint8Array(ur.buffer);try{ur.getInt8(0)}catch(e){if(!(e instanceof RangeError))throw new Error("This module is not supported in the current JavaScript engine because DataView does not throw RangeError on out-of-bounds access")}var Sl=new RangeError("Insufficient data"),qu=new ns,ss=class e{extensionCodec;context;useBigInt64;rawStrings;maxStrLength;maxBinLength;maxArrayLength;maxMapLength;maxExtLength;keyDecoder;mapKeyConverter;totalPos=0;pos=0;view=ur;bytes=Hu;headByte=Eo;stack=new mr;entered=!1;constructor(t){this.extensionCodec=t?.extensionCodec??Xe.defaultCodec,this.context=t?.context,this.useBigInt64=t?.useBigInt64??!1,this.rawStrings=t?.rawStrings??!1,this.maxStrLength=t?.maxStrLength??4294967295,this.maxBinLength=t?.maxBinLength??4294967295,this.maxArrayLength=t?.maxArrayLength??4294967295,this.maxMapLength=t?.maxMapLength??4294967295,this.maxExtLength=t?.maxExtLength??4294967295,this.keyDecoder=t?.keyDecoder!==void 0?t.keyDecoder:qu,this.mapKeyConverter=t?.mapKeyConverter??Fu}clone(){return new e({extensionCodec:this.extensionCodec,context:this.context,useBigInt64:this.useBigInt64,rawStrings:this.rawStrings,maxStrLength:this.maxStrLength,maxBinLength:this.maxBinLength,maxArrayLength:this.maxArrayLength,maxMapLength:this.maxMapLength,maxExtLength:this.maxExtLength,keyDecoder:this.keyDecoder})}reinitializeState(){this.totalPos=0,this.headByte=Eo,this.stack.reset()}setBuffer(t){let o=_o(t);this.bytes=o,this.view=new DataView(o.buffer,o.byteOffset,o.byteLength),this.pos=0}appendBuffer(t){if(this.headByte===Eo&&!this.hasRemaining(1))this.setBuffer(t);else{let o=this.bytes.subarray(this.pos),n=_o(t),s=new Uint8Array(o.length+n.length);s.set(o),s.set(n,o.length),this.setBuffer(s)}}hasRemaining(t){return this.view.byteLength-this.pos>=t}createExtraByteError(t){let{view:o,pos:n}=this;return new RangeError(`Extra ${o.byteLength-n} of ${o.byteLength} byte(s) found at buffer[${t}]`)}decode(t){if(this.entered)return this.clone().decode(t);try{this.entered=!0,this.reinitializeState(),this.setBuffer(t);let o=this.doDecodeSync();if(this.hasRemaining(1))throw this.createExtraByteError(this.pos);return o}finally{this.entered=!1}}*decodeMulti(t){if(this.entered){yield*this.clone().decodeMulti(t);return}try{for(this.entered=!0,this.reinitializeState(),this.setBuffer(t);this.hasRemaining(1);)yield this.doDecodeSync()}finally{this.entered=!1}}async decodeAsync(t){if(this.entered)return this.clone().decodeAsync(t);try{this.entered=!0;let o=!1,n;for await(let c of t){if(o)throw this.entered=!1,this.createExtraByteError(this.totalPos);this.appendBuffer(c);try{n=this.doDecodeSync(),o=!0}catch(m){if(!(m instanceof RangeError))throw m}this.totalPos+=this.pos}if(o){if(this.hasRemaining(1))throw this.createExtraByteError(this.totalPos);return n}let{headByte:s,pos:a,totalPos:l}=this;throw new RangeError(`Insufficient data in parsing ${os(s)} at ${l} (${a} in the current buffer)`)}finally{this.entered=!1}}decodeArrayStream(t){return this.decodeMultiAsync(t,!0)}decodeStream(t){return this.decodeMultiAsync(t,!1)}async*decodeMultiAsync(t,o){if(this.entered){yield*this.clone().decodeMultiAsync(t,o);return}try{this.entered=!0;let n=o,s=-1;for await(let a of t){if(o&&s===0)throw this.createExtraByteError(this.totalPos);this.appendBuffer(a),n&&(s=this.readArraySize(),n=!1,this.complete());try{for(;yield this.doDecodeSync(),--s!==0;);}catch(l){if(!(l instanceof RangeError))throw l}this.totalPos+=this.pos}}finally{this.entered=!1}}doDecodeSync(){t:for(;;){let t=this.readHeadByte(),o;if(t>=224)o=t-256;else if(t<192)if(t<128)o=t;else if(t<144){let s=t-128;if(s!==0){this.pushMapState(s),this.complete();continue t}else o={}}else if(t<160){let s=t-144;if(s!==0){this.pushArrayState(s),this.complete();continue t}else o=[]}else{let s=t-160;o=this.decodeString(s,0)}else if(t===192)o=null;else if(t===194)o=!1;else if(t===195)o=!0;else if(t===202)o=this.readF32();else if(t===203)o=this.readF64();else if(t===204)o=this.readU8();else if(t===205)o=this.readU16();else if(t===206)o=this.readU32();else if(t===207)this.useBigInt64?o=this.readU64AsBigInt():o=this.readU64();else if(t===208)o=this.readI8();else if(t===209)o=this.readI16();else if(t===210)o=this.readI32();else if(t===211)this.useBigInt64?o=this.readI64AsBigInt():o=this.readI64();else if(t===217){let s=this.lookU8();o=this.decodeString(s,1)}else if(t===218){let s=this.lookU16();o=this.decodeString(s,2)}else if(t===219){let s=this.lookU32();o=this.decodeString(s,4)}else if(t===220){let s=this.readU16();if(s!==0){this.pushArrayState(s),this.complete();continue t}else o=[]}else if(t===221){let s=this.readU32();if(s!==0){this.pushArrayState(s),this.complete();continue t}else o=[]}else if(t===222){let s=this.readU16();if(s!==0){this.pushMapState(s),this.complete();continue t}else o={}}else if(t===223){let s=this.readU32();if(s!==0){this.pushMapState(s),this.complete();continue t}else o={}}else if(t===196){let s=this.lookU8();o=this.decodeBinary(s,1)}else if(t===197){let s=this.lookU16();o=this.decodeBinary(s,2)}else if(t===198){let s=this.lookU32();o=this.decodeBinary(s,4)}else if(t===212)o=this.decodeExtension(1,0);else if(t===213)o=this.decodeExtension(2,0);else if(t===214)o=this.decodeExtension(4,0);else if(t===215)o=this.decodeExtension(8,0);else if(t===216)o=this.decodeExtension(16,0);else if(t===199){let s=this.lookU8();o=this.decodeExtension(s,1)}else if(t===200){let s=this.lookU16();o=this.decodeExtension(s,2)}else if(t===201){let s=this.lookU32();o=this.decodeExtension(s,4)}else throw new kt(`Unrecognized type byte: ${os(t)}`);this.complete();let n=this.stack;for(;n.length>0;){let s=n.top();if(s.type===cr)if(s.array[s.position]=o,s.position++,s.position===s.size)o=s.array,n.release(s);else continue t;else if(s.type===Oo){if(o==="__proto__")throw new kt("The key __proto__ is not allowed");s.key=this.mapKeyConverter(o),s.type=Tl;continue t}else if(s.map[s.key]=o,s.readCount++,s.readCount===s.size)o=s.map,n.release(s);else{s.key=null,s.type=Oo;continue t}}return o}}readHeadByte(){return this.headByte===Eo&&(this.headByte=this.readU8()),this.headByte}complete(){this.headByte=Eo}readArraySize(){let t=this.readHeadByte();switch(t){case 220:return this.readU16();case 221:return this.readU32();default:{if(t<160)return t-144;throw new kt(`Unrecognized array type byte: ${os(t)}`)}}}pushMapState(t){if(t>this.maxMapLength)throw new kt(`Max length exceeded: map length (${t}) > maxMapLengthLength (${this.maxMapLength})`);this.stack.pushMapState(t)}pushArrayState(t){if(t>this.maxArrayLength)throw new kt(`Max length exceeded: array length (${t}) > maxArrayLength (${this.maxArrayLength})`);this.stack.pushArrayState(t)}decodeString(t,o){return!this.rawStrings||this.stateIsMapKey()?this.decodeUtf8String(t,o):this.decodeBinary(t,o)}decodeUtf8String(t,o){if(t>this.maxStrLength)throw new kt(`Max length exceeded: UTF-8 byte length (${t}) > maxStrLength (${this.maxStrLength})`);if(this.bytes.byteLength<this.pos+o+t)throw Sl;let n=this.pos+o,s;return this.stateIsMapKey()&&this.keyDecoder?.canBeCached(t)?s=this.keyDecoder.decode(this.bytes,n,t):s=kl(this.bytes,n,t),this.pos+=o+t,s}stateIsMapKey(){return this.stack.length>0?this.stack.top().type===Oo:!1}decodeBinary(t,o){if(t>this.maxBinLength)throw new kt(`Max length exceeded: bin length (${t}) > maxBinLength (${this.maxBinLength})`);if(!this.hasRemaining(t+o))throw Sl;let n=this.pos+o,s=this.bytes.subarray(n,n+t);return this.pos+=o+t,s}decodeExtension(t,o){if(t>this.maxExtLength)throw new kt(`Max length exceeded: ext length (${t}) > maxExtLength (${this.maxExtLength})`);let n=this.view.getInt8(this.pos+o),s=this.decodeBinary(t,o+1);return this.extensionCodec.decode(s,n,this.context)}lookU8(){return this.view.getUint8(this.pos)}lookU16(){return this.view.getUint16(this.pos)}lookU32(){return this.view.getUint32(this.pos)}readU8(){let t=this.view.getUint8(this.pos);return this.pos++,t}readI8(){let t=this.view.getInt8(this.pos);return this.pos++,t}readU16(){let t=this.view.getUint16(this.pos);return this.pos+=2,t}readI16(){let t=this.view.getInt16(this.pos);return this.pos+=2,t}readU32(){let t=this.view.getUint32(this.pos);return this.pos+=4,t}readI32(){let t=this.view.getInt32(this.pos);return this.pos+=4,t}readU64(){let t=vl(this.view,this.pos);return this.pos+=8,t}readI64(){let t=ts(this.view,this.pos);return this.pos+=8,t}readU64AsBigInt(){let t=this.view.getBigUint64(this.pos);return this.pos+=8,t}readI64AsBigInt(){let t=this.view.getBigInt64(this.pos);return this.pos+=8,t}readF32(){let t=this.view.getFloat32(this.pos);return this.pos+=4,t}readF64(){let t=this.view.getFloat64(this.pos);return this.pos+=8,t}};function rs(e,t){return new ss(t).decode(e)}var El=8e3,zu=2e3,Gu=700,Ao=4e3,Ol=250,ju=3e3,Ku=700,Vu=2,Wu=426,Yu=["unavailable","rate_limited"],is=class{#t=0;set(t,o){this.clear(),this.#t=setTimeout(o,t)}clear(){clearTimeout(this.#t),this.#t=0}isSet(){return this.#t!==0}},Je=class{state=I(null);troubled=I(!1);ended=I(null);blocked=I(null);#t;#e;#n=null;#o=null;#s=null;#r=0;#a=0;#i=null;#l=Ol;#m=new is;#u=new is;#d=new AbortController;#c=new Map;constructor(t,o){this.#t=t,this.#e=o}open(){let t=()=>document.hidden||(this.#u.isSet()?this.#p():this.#$()),o={signal:this.#d.signal};document.addEventListener("visibilitychange",t,o);for(let s of["online","pageshow"])addEventListener(s,t,o);let n=()=>this.waiting()||this.state.peek()?.room.phase==="playing";this.#d.signal.addEventListener("abort",ke(n)),this.#p()}close(){this.#d.abort(),this.#w(),this.#y()}send(t){let o=Ye(crypto.getRandomValues(new Uint8Array(8)));return new Promise((n,s)=>{this.#c.set(o,{command:{...t,id:o},resolve:n,reject:s}),this.#f(o)})}waiting(){return this.#c.size>0}#f(t){let o=this.#c.get(t);o&&this.#h(o.command)}#h(t){if(!this.#n||(this.#n.send(So(t)),this.#s!==null))return;this.#s=performance.now();let o=[...this.#c.values()].some(({command:a})=>a.type==="hint"),n=Math.max(2*this.#r,Gu),s=o?Ao:Math.min(n,Ao);this.#m.set(s,()=>{this.#m.set(Ao-s,()=>this.troubled.value=!0),this.#p()})}#$(){this.#h({type:"ping"})}#p(){if(this.#o)return;let t=this.#o=li(this.#t),o=0,n=[];this.#a++,t.binaryType="arraybuffer";let s=()=>{if(this.#o===t){if(this.#a=0,this.blocked.value=this.#i=null,o=performance.now(),t.send(So({type:"hello",token:this.#e})),!this.#n){n=[...this.#c.keys()];for(let{command:a}of this.#c.values())t.send(So(a))}this.#u.set(Ao,()=>this.#g())}};t.onmessage=({data:a})=>{let l=rs(a);l.type==="error"&&this.#k(l),l.type==="state"&&(this.#r=performance.now()-o,this.#v(t,l,n))},t.onclose=()=>this.#g(),this.#u.set(El,()=>this.#g()),t.readyState===WebSocket.OPEN?queueMicrotask(s):t.onopen=s}#v(t,o,n){this.state.peek()&&Hr(),this.#n&&(this.troubled.value=!0),this.#y(),[this.#n,this.#o]=[t,null],t.onmessage=({data:a})=>this.#b(rs(a)),t.onclose=()=>this.#_();let s=[...this.#c.keys()].filter(a=>!n.includes(a));this.#b(o);for(let a of s)this.#f(a)}#y(){this.#m.clear(),Al(this.#n),this.#n=this.#s=null}#w(){this.#u.clear(),Al(this.#o),this.#o=null}#_(){this.#y(),this.troubled.value=!0,this.#u.isSet()||this.#g()}#g(){this.#w(),this.#n||(this.troubled.value=!0),this.#a>=Vu&&this.#S(),this.#u.set(this.#l*(.5+Math.random()/2),()=>this.#p()),this.#l=Math.min(2*this.#l,ju)}async#S(){let t=await Xu(ai(this.#t));this.#a&&(this.blocked.value=t===this.#i?t:null,this.#i=t)}#b(t){t.type==="state"&&(t.room??=this.state.peek().room),this.#T(t),t.type==="state"?this.#E(t):t.type==="error"?this.#k(t):t.type==="ack"||t.type==="hint"?this.#x(t.id)?.resolve(t):this.waiting()||(this.troubled.value=!1)}#T(t){this.#w(),this.#a=0,this.#l=Ol,this.blocked.value=this.#i=null,this.#s!==null&&(t.type==="pong"||t.type==="ack")&&(this.#r=performance.now()-this.#s),this.#s=null;let o=t.type==="state"?t:this.state.peek(),n=o&&o.seat!==null&&!document.hidden;this.#m.set(n?zu:El,()=>this.#$())}#E(t){this.state.value=t,this.troubled.value=!1}#k({id:t,code:o}){t!==null&&o==="unavailable"?(this.troubled.value=!0,setTimeout(()=>this.#f(t),Ku)):t!==null?this.#x(t)?.reject(new yt(o)):Yu.includes(o)||(this.close(),this.ended.value=new yt(o))}#x(t){let o=this.#c.get(t);return this.#c.delete(t),this.troubled.value=!1,o}};function Al(e){e&&(e.onopen=e.onmessage=e.onclose=null,e.close())}async function Xu(e){let t=async o=>(await fetch(o,{cache:"no-store",signal:AbortSignal.timeout(Ao)})).status;try{return await t(e)===Wu?"upgrade":await t(w("/api/v1/games"))===200?"proxy":null}catch{return null}}var Ju=["stale_turn","not_your_turn"],as=class{#t=I(null);#e=I(null);#n=null;#o;constructor(t){this.#o=t}offer(t){let{seat:o,turn:n,legal:s,foregone:a}=t,l=pr(t,this.#t.value);return{legal:l||a?[]:s,foregone:a,sent:l,returned:this.#e.value,play:c=>{pr(t,this.#t.peek())||this.#s({seat:o,turn:n,move:c})}}}hear(t,o){let n=this.#t.peek();Vr(t)&&([this.#n,this.#e.value]=[n,null]),!(!n||o)&&(pr(t,n)?this.#r(n,r("move.lost")):this.#t.value=null)}async#s(t){this.#t.value=t,this.#e.value=null;try{await this.#o(t.turn,t.move)}catch(o){let n=o instanceof yt&&Ju.includes(o.code),s=r(t===this.#n?"move.crossed":"move.too_late");this.#r(t,n?s:Vt(o))}}#r(t,o){this.#t.peek()===t&&(this.#t.value=null),this.#e.value={move:t.move,text:o}}},pr=({seat:e,turn:t,legal:o},n)=>n&&o.length>0&&n.seat===e&&n.turn===t?n.move:null;var Qu=12,Zu=12e3,tp=2e3,ep=900,op=8e3;function Co(e){let t=JSON.stringify({...e,max_deals:null,winners:null});return Ye(vo(ul(t)).slice(0,8))}var np=({room:e,seat:t,view:o})=>!!(e.slow&&o)&&t!==null,ls=class{behind=I(!1);step=I(null);atSheet=I(!1);#t=!1;#e=null;#n=null;#o=[];#s=null;#r=!1;#a=0;#i=0;begin(){let t=()=>document.hidden?this.lookAway():this.#l();return document.addEventListener("visibilitychange",t),()=>{document.removeEventListener("visibilitychange",t),this.#p()}}lookAway(){this.#t=!1,document.hidden&&this.#p()}hear(t){let o=this.#e;this.#e=t,(t.room.match!==o?.room.match||t.seat!==o.seat||!t.room.slow)&&(this.#p(),this.#n=null),this.behind.peek()?o?.view&&t.view&&Co(o.view)!==Co(t.view)&&(this.#r=!0):this.#l()}skip(){let t=this.step.peek(),o=t&&this.#s===null?[t,...this.#o]:[];this.#o=o.filter(n=>this.#c(n)),this.#r=!1,this.#a=0,this.#f()}sheetRead(t){this.#e?.room.slow&&xs(this.#e.room,{sheet:t}),this.atSheet.peek()&&this.#f()}#l(){let t=this.#e;if(!(!t||document.hidden||this.behind.peek())){if(t.view&&np(t)){if(!this.#t&&Yo(t.room).position!==Co(t.view))return void this.#u(t.room);this.#m(t.room,t.view)}this.#t=!0}}#m(t,o){this.#n=o,xs(t,{position:Co(o),over:o.winners.length>0})}async#u(t){let o=this.#s={};this.#r=!1,this.step.value=this.#n&&{view:this.#n,events:[]},this.behind.value=!0,this.#i=setTimeout(()=>this.skip(),op);let n=await et("GET",`/rooms/${t.code}/recap`).catch(()=>null);o===this.#s&&(this.#s=null,this.#d(t,n?.match===t.match?n.steps:[]))}#d(t,o){let{position:n}=Yo(t),s=o.map(({view:c})=>Co(c)).lastIndexOf(n),[a,...l]=o.slice(Math.max(0,s)).filter((c,m,u)=>m>=u.length-Qu-1||this.#c(c));if(!l.length)return this.#$();this.#o=l,this.#a=Math.min(tp,Zu/l.length),this.#h({view:a.view,events:[]},ep)}#c({view:t}){let{room:o,view:n}=this.#e,s=n?.sheet&&n.deal===t.deal;return!!t.sheet&&t.deal>Yo(o).sheet&&!s}#f(){let t=this.#o.shift();t?this.#h(t,this.#a):this.#$()}#h(t,o){clearTimeout(this.#i),this.step.value=t,this.atSheet.value=!1,this.#m(this.#e.room,t.view),this.#i=setTimeout(()=>{this.#c(t)?this.atSheet.value=!0:this.#f()},o)}#$(){this.#t=!this.#r,this.#p(),this.#l()}#p(){clearTimeout(this.#i),this.#s=null,this.#o=[],this.behind.value=this.atSheet.value=!1,this.step.value=null}};var sp=300,rp=30,fr=Tt("chat-notes",[]),cs=class{draft=I("");#t=I([]);#e=I({});#n=0;#o;constructor(t){this.#o=t}hear({room:t,chat:o,events:n}){let s=o??this.#t.peek(),a=[];for(let l of n){if(l.type==="forgotten"&&(s=s.filter(u=>u.person!==l.person)),l.type!=="chat"&&l.type!=="reaction")continue;let c=l.type==="chat"?l.id:`reaction ${this.#n++}`;if(s.some(u=>u.id===c))continue;let m={...l,id:c,at:Date.now()/1e3,live:!0};s=[...s,m].slice(-sp),a.push(m)}return this.#t.value=s,this.#e.value=t,this.#r(a)}shown(){return this.#r(this.#t.value)}linesBy(t){return this.#s(this.#a()).filter(o=>o.person===t)}unread(t){let o=this.#a(),n=o.slice(1+o.findIndex(s=>s.id===this.#i().lastRead));return this.#r(n).filter(s=>s.person!==t).length}markRead(){let t=this.#a().at(-1)?.id;t&&t!==this.#i().lastRead&&this.#l({lastRead:t})}muted(){let t=this.#e.value;return this.#i().muted.map(o=>ut(t,o)?.person??o)}toggleMute(t){let o=this.muted().filter(n=>n!==t);this.#l({muted:this.muted().includes(t)?o:[...o,t]})}unmuteAll(){this.#l({muted:[]})}#s(t){return t.flatMap(o=>{let n=ut(this.#e.value,o.person);return n?[{...o,person:n.person}]:[]})}#r(t){let o=this.muted();return Mr.value?this.#s(t).filter(n=>!o.includes(n.person)):[]}#a(){return this.#t.value.filter(t=>t.text)}#i(){let t=this.#o;return fr.value.find(o=>o.code===t)??{code:t,muted:[],lastRead:""}}#l(t){let o=fr.value.filter(n=>n.code!==this.#o);fr.value=[{...this.#i(),...t},...o].slice(0,rp)}};var ip=["stale_turn","not_your_turn"],ap={start:"wrong_phase",rematch:"wrong_phase",reopen:"wrong_phase",hold:"wrong_phase"},lp=["chat","name","keep","plan","link"],ms=class{scored=I({});dialog=I(null);postponed=I([]);settled=I(!1);undecided=I(0);catchUp=new ls;frame=null;heardAt=0;#t=new as((t,o)=>this.socket.send({type:"move",turn:t,move:o}));#e=I(null);#n=new Qn;#o=-1;#s=null;constructor(t,o){this.code=t,this.socket=new Je(t,o),this.chat=new cs(t)}begin(){let t=[this.socket.state.subscribe(o=>o&&this.#a(o)),this.socket.troubled.subscribe(o=>o&&this.#n.lookAway()),this.socket.troubled.subscribe(o=>o&&this.catchUp.lookAway()),this.catchUp.begin(),ke(()=>this.chat.draft.peek())];return this.socket.open(),this.#r(),()=>{for(let o of t)o();this.socket.close()}}async#r(){let t=lo.get(this.code)??[];lo.delete(this.code),await Promise.all(t.map(o=>this.ask(o))),this.settled.value=!0}async ask(t){try{return await this.socket.send(t)}catch(o){let n=o instanceof yt?o.code:"";return!(ap[t.type]===n)&&!ip.includes(n)&&At(o),null}}askByName(t){E.peek().name?this.ask(t):this.open("name",{then:t})}open(t,o){this.dialog.value={page:t,...o}}async askHint(){let t=await this.ask({type:"hint"});t?.type==="hint"&&(this.#e.value=t,t.facts?.length||re(r(`reason.${t.reason}`)))}stageOf(t,o){let{room:n,seat:s,turn:a,stars:l=[],events:c}=t,m=this.#e.value;return{game:n.game,options:n.options,seats:n.seats,view:o,seat:s,turn:a,stars:l,events:c,pack:M[n.game].pack(n.options),names:K(n.seats),aids:n.aids!==!1,match:n.match,advice:m?.turn===a?m:null,Reason:Fs,...this.#t.offer(t)}}#a(t){this.heardAt=performance.now(),this.#n.see(t),this.catchUp.hear(t),this.#t.hear(t,this.socket.waiting()),t.room.match!==this.#s?.room.match&&this.#l(t.room);for(let{person:o,text:n,reaction:s}of this.chat.hear(t))re(r("labelled",{label:A(t.room,o),text:n??r(`reaction.${s}`)}));this.#s&&this.#i(this.#s,t),t.view&&this.#m(t,this.stageOf(t,t.view)),this.#s=t}#i(t,o){let n=ja(t.room,o);n&&(de("turn"),fe(n,o.room.name??Y(o.room)));let s=Ga(t,o)||this.dialog.peek()&&n;s&&S(s)}#l(t){this.scored.value={},this.postponed.value=[];let o=this.dialog.peek()?.page??"";o==="change"&&t.phase==="playing"&&S(r("change.too_late")),lp.includes(o)||(this.dialog.value=null)}#m(t,o){let{view:n,game:s}=o;for(let a of t.events){let l=M[s].tell(a,o)??Gn(a,o);l&&re(l);let c=M[s].sound(a,o);c&&de(c)}if(n.sheet&&!this.scored.peek()[n.deal]){let a=this.#n.verdict(t,M[s]),l={stage:o,sheet:n.sheet,verdict:a};this.scored.value={...this.scored.peek(),[n.deal]:l},(n.winners.length||n.sheet.lines[0]?.kind==="cappotto")&&this.#s&&de("fanfare")}t.legal.length&&!t.foregone&&t.turn!==this.#o&&(this.#o=t.turn,re(r("turn.yours")),de("turn"),t.room.slow&&Ct.peek()||fe(r("turn.yours"),t.room.name??Y(t.room)))}};function Cl(e){let{session:t,state:o}=e,{room:n}=o,[s]=$(lt(o)&&!n.name&&_t(n).length===1),[a]=$(dn(o)&&Ce(n).length===1),l=i`
    <${Ni} ...${e} />
  `,c=i`
    <section class="panel">
      <h2>${r("invite")}</h2>
      <${On} ...${e} />
    </section>
  `,m=i`
    <${Rn} ...${e} />
    <${F} name="menu" label=${r("menu")} onClick=${()=>t.open("menu")} />
  `;return i`
    <${v} title=${n.name??Y(n)} kind="waiting" tools=${m}>
      <${di} table=${n} />
      <${oe} ...${e} />
      <div class="stack">
        ${s&&c} ${a&&l}
        <section class="panel">
          <h2>${r("chairs")}</h2>
          <${gn} ...${e} />
          <${Vn} ...${e} />
          <${Mn} ...${e} />
          <${mp} room=${n} />
          <${up} ...${e} />
          <${Pn} ...${e} />
          <${De} ...${e} />
          <${cp} ...${e} />
        </section>
      </div>
      <div class="stack">
        ${!a&&l}
        <${kn} state=${o} kind="panel">
          <div class="buttons">
            <${pt} session=${t} page="standings">${r("standings")}<//>
            ${lt(o)&&!n.name&&i`
                <${pt} session=${t} page="keep">${r("keep")}<//>
              `}
          </div>
        <//>
        <${Un} ...${e} />
        ${!s&&c}
        <details class="panel">
          <summary>${r("rules.in_force")}</summary>
          <${Wt} room=${n} />
        </details>
        <details class="panel">
          <summary>${r("how_to_play")}</summary>
          <${Ke} game=${n.game} options=${n.options} seats=${n.seats.length} />
        </details>
      </div>
    <//>
  `}function cp({session:e,state:t}){let{room:o}=t,n=Z(t);return i`
    <div class="buttons arranging">
      ${n&&i`
          <${pt} session=${e} page="change">${r("change")}<//>
        `}
      ${n&&o.seats.length>2&&i`
          <${R} session=${e} command=${{type:"shuffle_seats"}}>
            ${r(o.options.teams?"shuffle.partners":"shuffle")}
          <//>
        `}
      ${!o.name&&i`
          <${pt} session=${e} page="name" kind="quiet">${r("identity")}<//>
        `}
    </div>
  `}function mp({room:e}){if(e.kind!=="public")return null;let t=e.seats.every((n,s)=>n?.agreed||s===e.host),o=e.unrated==="not_agreed"&&t?null:e.unrated;return i`
    <p class="rated-note ${o?"":"up"}" role="status">
      <${nt} name="trophy" />
      ${o?r(`unrated.${o}`):r("rated.will")}
    </p>
  `}function up(e){let{session:t,state:o}=e,{room:n,seat:s}=o,a=n.seats.includes(null),l=n.kind==="public"&&s!==null&&!n.seats[s]?.agreed,c=(g,b)=>i`
    <${R} session=${t} kind="primary start" command=${{type:g}}>${b}<//>
  `,m=n.kind==="public"&&!a&&_t(n).length>1&&r("start.hurry"),u=s===null&&n.claims?.some(({person:g})=>g===o.person),p=o.is_host&&!u||n.slow&&!a&&s!==null,f=n.slow&&a&&s!==null,d=[Ne(o),f&&`${r("slow.filling")} ${r("slow.may_close")}`,p?a&&r(f?"slow.bots":"start.bots"):!f&&!o.is_host&&$n(o),m].filter(Boolean).join(" ");return i`
    <${Fe} ...${e} kind=${p?"":"primary start"} />
    ${p?c("start",r("start")):l&&c("ready",r("agree"))}
    ${d&&i`
        <p class="aside centred" role="status">${d}</p>
      `}
    ${f&&i`
        <${Pe} reason="turn" room=${n.code} />
      `}
  `}function Bl({code:e,frameOf:t}){let[o]=$(E.peek().token),[n]=$(()=>new ms(e,o)),{socket:s}=n,[a,l]=[s.state.value,s.ended.value],c=a?.room.kind==="quick"&&a.room.phase==="lobby",m=n.catchUp.behind.value&&!n.catchUp.step.value;return n.frame=(a&&t?.(a.room))??null,k(()=>n.begin(),[]),k(()=>{l?.code==="unauthorized"&&xe(o),l?.code==="banned"&&(so.value="banned")},[l]),k(()=>{c&&G(a.seat===null?"/lobby":`/quick?game=${a.room.game}`,{replace:!0})},[c]),l||!a&&s.blocked.value?i`
      <${tn} socket=${s} />
    `:i`
    ${a&&n.settled.value&&!c&&!m?i`
            <${pp} session=${n} state=${a} />
          `:i`
            <${v} title=""><${T} /><//>
          `}
    <${Zo} socket=${s} />
    <${Ii} socket=${s} code=${a?.room.code??e} />
  `}function pp(e){An(),Ua(e);let{room:t,view:o,person:n}=e.state,{frame:s}=e.session,a=ut(t,n)?.name;return k(()=>{E.peek().name&&E.peek().name!==a&&qr()},[a]),i`
    <${o?nl:s?.Waiting??Cl} key=${t.match} ...${e} />
    <${Ia} key="dialog" ...${e} />
    ${s&&i`
        <${s.Beside} key="beside" ...${e} />
      `}
  `}var fp=2e4;function dp({state:{room:e}}){let t=K(e.seats);return i`
    <${v} title=${Y(e)} kind="narrow tournament">
      <section class="panel">
        <ul class="rows entrants">
          ${e.seats.map((o,n)=>o&&i`
                <li>
                  <bdi class="who">${t[n]}</bdi>
                  <span class="pill ${o.away?"":"lit"}">
                    ${r(o.bot?"tournament.bot":o.away?"tournament.not_here":"tournament.here")}
                  </span>
                </li>
              `)}
        </ul>
        <p class="aside centred" role="status">${r("tournament.table.waiting")}</p>
      </section>
      <details class="panel">
        <summary>${r("rules.in_force")}</summary>
        <${Wt} room=${e} />
      </details>
      <a class="button quiet" href=${w(`/t/${e.belongs_to}`)}>${r("tournament.back")}</a>
    <//>
  `}var hp=({state:e})=>i`
  <a class="button primary" href=${w(`/t/${e.room.belongs_to}`)}>${r("tournament.back")}</a>
`;function $p({state:{room:e,seat:t}}){k(()=>{t!==null&&e.belongs_to&&e.phase!=="finished"&&Qo(e.belongs_to)},[t]);let o=e.phase==="finished";return k(()=>{if(!o)return;let n=setTimeout(()=>G(`/t/${e.belongs_to}`,{replace:!0}),fp);return()=>clearTimeout(n)},[o]),null}var gp={Waiting:dp,NextStep:hp,Beside:$p},Il=e=>e.kind==="tournament"?gp:null;var yp=20,wp=12,Ul=4,Rl=e=>Array.from({length:e},(t,o)=>({value:o+1,label:`${o+1}`}));async function dr(e){G(`/t/${(await ot("POST","/tournaments",e)).code}`)}var Ll=()=>i`
  <a class="button quiet" href=${w(`/tournaments?game=${H(D("game")).id}`)}>
    ${r("tournament.link")}
  </a>
`;function bp(){let e=H(D("game")),[t,o]=$(""),[n,s]=$(4),[a,l]=$(!1),[c,m]=$(!1),[u,p]=$(4),f="teams"in e.options.properties;async function h(b){await Ot();let C=c?{...b.options,max_deals:u}:b.options;await dr({...b,options:C,name:t,rounds:n,partners:f&&a?"rotating":"fixed",duplicate:c})}let d=i`
    <${rt}
      label=${r("tournament.name")}
      required
      maxlength="40"
      dir="auto"
      value=${t}
      onInput=${o}
    />
    <${ht} ...${vt()} />
    <${P}
      label=${r("tournament.rounds")}
      value=${n}
      choices=${Rl(yp)}
      onChange=${s}
    />
  `,g=i`
    ${f&&i`
        <${Q} label=${r("tournament.rotating")} on=${a} onChange=${l} />
      `}
    <${Q} label=${r("tournament.duplicate.choose")} on=${c} onChange=${m} />
    ${c&&i`
        <p class="aside">${r("tournament.duplicate.how")}</p>
        <${P}
          label=${r("tournament.deals")}
          value=${u}
          choices=${Rl(wp)}
          onChange=${p}
        />
      `}
    <button class="button primary">${r("tournament.create")}</button>
  `;return i`
    <${v} title=${r("tournament.title")} kind="narrow">
      <p class="lead">${r("tournament.pitch")}</p>
      <${kp} />
      <${Jt} among=${dt} game=${e} />
      <${Me}
        key=${e.id}
        game=${e}
        initial=${e.seats.includes(Ul)?{seats:Ul}:{}}
        kind="panel"
        before=${d}
        after=${g}
        onChosen=${h}
      />
    <//>
  `}function kp(){let e=_("/me/tournaments",ft).data?.tournaments??[];return e.length?i`
    <details class="panel">
      <summary>${r("tournament.yours")}</summary>
      <ul class="rows">
        ${e.map(({code:t,name:o,phase:n})=>i`
            <li>
              <a href=${w(`/t/${t}`)}>
                <bdi class="who">${o}</bdi>
                ${n==="finished"&&i`
                    <span class="pill">${r("tournament.over")}</span>
                  `}
              </a>
            </li>
          `)}
      </ul>
    </details>
  `:null}var Qe=I(""),hr=I(0),Bo=I(0);async function Ze(e,t,o=Qe.peek()){try{return await Mo(e,`/admin${t}`,void 0,o)}catch(n){throw J(n,"unauthorized")&&(Qe.value=""),n}finally{e!=="GET"&&hr.value++}}var $r=I({}),gr=()=>"title"in $r.value;async function Ml(e){return $r.value=await Nr(`admin/locales/${e}.json`),e}var O=(e,t={})=>Fr($r.value[e],t);var xp="Guest";function $e({label:e,method:t,path:o,warning:n,onDone:s}){let a=y(async()=>{let l=await Ze(t,o);s?.(l),S(O("done"))});return n?i`
        <${B} label=${e} warning=${n} onConfirm=${a} />
      `:i`
        <button class="button" onClick=${a}>${e}</button>
      `}function yr({guest:e,was:t=e.name}){let o=[`#${e.tag}`,t!==e.name&&O("was",{name:t}),e.banned&&O("banned"),e.unlisted&&O("unlisted")];return i`
    <span class="who">
      <bdi>${e.name}</bdi>
      <small>${o.filter(Boolean).join(" · ")}</small>
    </span>
  `}function us({guest:{player:e,name:t,banned:o,unlisted:n},onChanged:s}){return i`
    <div class="buttons">
      ${t!==xp&&i`
          <${$e}
            label=${O("reset_name")}
            method="DELETE"
            path="/players/${e}/name"
            onDone=${s}
            warning=${O("reset_name.warning",{name:t})}
          />
        `}
      <${$e}
        label=${O(n?"relist":"unlist")}
        method=${n?"DELETE":"POST"}
        path="/players/${e}/unlisting"
        onDone=${s}
      />
      <${$e}
        label=${O(o?"unban":"ban")}
        method=${o?"DELETE":"POST"}
        path="/players/${e}/ban"
        onDone=${s}
        warning=${o?"":O("ban.warning",{name:t})}
      />
    </div>
  `}function Pl({field:e,query:t="limit=50",steady:o,row:n}){let s=Lt(`/${e}?${t}`,e,a=>Ze("GET",a));return k(()=>{s.data&&s.reload()},[Bo.value,o||hr.value]),s.data?s.data.cut_short?i`
      ${s.rows.map(n)}
      <p class="aside centred">${O("more_players")}</p>
    `:s.rows.length?i`
    ${s.rows.map(n)}
    <${Mt} more=${s.more} />
  `:i`
      <p class="aside centred">${O(`no_${e}`)}</p>
    `:i`
      <${T} ...${s} />
    `}function vp({report:e,at:t,reported:o,reporter:n,name:s,room:a,text:l,earlier:c}){let m=[ct(t),a?O("in_room",{room:a}):O("on_leaderboard"),n&&O("reported_by",{name:n.name})];return i`
    <section class="panel" key=${e}>
      <${yr} guest=${o} />
      <div class="evidence">
        <small>${O(l===null?"reported_name":"reported_line")}</small>
        ${c.map(u=>i`
            <p dir="auto">${u}</p>
          `)}
        <p dir="auto"><b>${l??s}</b></p>
      </div>
      <small>${m.filter(Boolean).join(" · ")}</small>
      <${us} guest=${o} />
      <${$e} label=${O("dismiss")} method="POST" path="/reports/${e}/dismissal" />
    </section>
  `}function _p({code:e,game:t,kind:o,phase:n,name:s,closed:a,people:l}){let c=[H(t).title,O(`kind.${o}`),O(a?"closed":`phase.${n}`)];return i`
    <section class="panel" key=${e}>
      <p class="who">
        ${`${e} `}
        <bdi>${s}</bdi>
        <small>${c.join(" · ")}</small>
      </p>
      ${l.map(m=>i`
          <details key=${m.player}>
            <summary><bdi>${m.name}</bdi></summary>
            <${us} guest=${m} />
          </details>
        `)}
      <${$e}
        label=${O(a?"reopen_room":"close_room")}
        method=${a?"DELETE":"POST"}
        path="/rooms/${e}/closure"
        warning=${a?"":O("close_room.warning",{room:e})}
      />
    </section>
  `}function Sp({found:e}){let[t,o]=$(e);return k(()=>o(e),[e]),i`
    <section class="panel">
      <${yr} guest=${t} was=${e.name} />
      <small>${O("guest_facts",{n:t.played,day:Kt(t.seen)})}</small>
      <${us} guest=${t} onChanged=${o} />
    </section>
  `}var Tp=e=>i`
  <${Sp} key=${e.player} found=${e} />
`,Ep=({action:e,at:t,kind:o,name:n,tag:s,room:a,undone:l,can_undo:c})=>i`
  <section class="panel inline logged" key=${e}>
    <span class="who">
      ${O(`did.${o}`,{subject:a??n??O("deleted_guest")})}
      <small>
        ${[s&&`#${s}`,ct(t),l&&O("undone")].filter(Boolean).join(" · ")}
      </small>
    </span>
    ${c&&i`
        <${$e} label=${O("undo")} method="POST" path="/actions/${e}/undo" />
      `}
  </section>
`;function Op(){let[e,t]=$(""),[o,n]=$("");return i`
    <form
      class="panel inline"
      onSubmit=${j(()=>(n(e.trim()),Bo.value++))}
    >
      <${rt} label=${O("name")} value=${e} onInput=${t} required dir="auto" />
      <button class="button">${O("find")}</button>
    </form>
    ${o&&i`
        <${Pl} field="players" query=${new URLSearchParams({name:o})} row=${Tp} steady />
      `}
  `}var wr=(e,t)=>()=>i`
  <${Pl} field=${e} row=${t} />
`,br={reports:wr("reports",vp),rooms:wr("rooms",_p),guests:Op,log:wr("actions",Ep)};function Ap(){let e=_(gt(),Ml),t=Qe.value?Ip:Bp;return i`
    <${v} title=${gr()?O("title"):""} kind="narrow">
      <${gr()?t:T} ...${e} />
    <//>
  `}function Cp(e){return J(e,"unauthorized")?O("wrong_token"):J(e,"not_found")?O("turned_off"):Vt(e)}function Bp(){let[e,t]=$(""),[o,n]=$(null),s=y(async()=>{let a=e.trim();await Ze("GET","/actions?limit=1",a).then(()=>Qe.value=a,n)});return i`
    <form class="panel" onSubmit=${j(s)}>
      <${rt}
        label=${O("token")}
        type="password"
        autocomplete="current-password"
        pattern="[ -~]*"
        required
        value=${e}
        onInput=${t}
      />
      ${o&&i`
          <p class="down" role="alert">${Cp(o)}</p>
        `}
      <button class="button primary">${O("sign_in")}</button>
    </form>
  `}function Ip(){let[e,t]=$("reports");return i`
    <${Ht}
      label=${O("title")}
      kind="tabs admin-tabs"
      value=${e}
      choices=${Object.keys(br).map(o=>({value:o,label:O(`tab.${o}`)}))}
      onChange=${t}
    />
    <${br[e]} />
    <div class="buttons">
      <button class="button quiet" onClick=${()=>Bo.value++}>${O("refresh")}</button>
      <button class="button quiet" onClick=${()=>Qe.value=""}>
        ${O("sign_out")}
      </button>
    </div>
  `}function Up(e,t){let{rank:o,tag:n,score:s,you:a}=e,l=[n&&`#${n}`,a&&r("you")].filter(Boolean);return i`
    <tr class=${W({you:a})}>
      <td class="rank">${o}</td>
      <th scope="row">
        <bdi translate=${!1}>${X(e)}</bdi>
        ${l.map(c=>i`
            <small>${` ${c}`}</small>
          `)}
      </th>
      <td>
        ${t&&!a?i`
                <${B}
                  icon="flag"
                  label=${r("report.name")}
                  warning=${r("report.name.warning",{name:X(e)})}
                  onConfirm=${()=>t(e)}
                />
              `:U(s)}
      </td>
    </tr>
  `}var ps=e=>mt.privateOnly?i`
        <p class="aside centred">${r("board.off")}</p>
      `:i`
        <${Rp} ...${e} />
      `;function Rp({path:e,unit:t}){let o=Lt(e,"entries"),[n,s]=$(!1),a=y(async({rank:m,name:u,tag:p})=>{let{game:f,date:h}=o.data;await ot("POST","/leaderboard-reports",{game:f,date:h,rank:m,name:u,tag:p}),s(!1),S(r("report.sent"))});if(!o.data)return i`
      <${T} ...${o} />
    `;if(!o.rows.length)return i`
      <p class="aside centred">${r("board.empty")}</p>
    `;let c=o.data.you&&!o.rows.some(m=>m.you)?[o.data.you,...o.rows]:o.rows;return i`
    <table class=${W({figures:!0,ranking:!0,reporting:n})}>
      <caption>${r("board.players",{n:o.data.players})}</caption>
      <thead>
        <tr>
          <th>${r("board.rank")}</th>
          <th>${r("board.player")}</th>
          <th>${n?r("report"):t}</th>
        </tr>
      </thead>
      <tbody>${c.map(m=>Up(m,n?a:null))}</tbody>
    </table>
    <${Mt} more=${o.more} />
    ${c.some(m=>!m.you)&&i`
        <button class="button quiet" onClick=${()=>s(!n)}>
          ${r(n?"cancel":"report.a_name")}
        </button>
      `}
  `}var Lp=864e5,Mp=6e4,kr=(e,t)=>new Date(Date.parse(e)+t*Lp).toJSON().slice(0,10);async function Pp(e){let[t,o]=await Promise.all([Xs(e),ft("/me/rooms")]);return{...t,rooms:o?.rooms??[]}}function Dp(){let e=dt.filter(n=>n.daily),t=e.find(n=>n.id===D("game"))??e[0],o=_(t.id,Pp);return N(o.refresh,Mp),Se(o.refresh),i`
    <${v} title=${r("daily")} kind="narrow">
      <${Jt} among=${e} game=${t} />
      ${o.data?i`
              <${Np} game=${t.id} ...${o.data} />
            `:i`
              <${T} ...${o} />
            `}
    <//>
  `}function Np({game:e,board:t,record:o,rooms:n}){let s=t?.date??o?.today??kr(new Date().toJSON(),0),a=n.filter(u=>u.daily&&u.game===e&&u.phase!=="finished"),l=a.find(u=>u.daily===s),c=a.filter(u=>u!==l),m=u=>i`
    <section class="panel"><${Dl} room=${u} /></section>
  `;return i`
    ${c.filter(u=>!u.closed).map(m)}
    <section class="panel">
      <p>${r(`daily.how.${e}`)}</p>
      ${!l&&i`
          <p class="aside">${r("daily.ends",{time:ct(kr(s,1))})}</p>
        `}
      ${o?.days.some(u=>u.date===s)?i`
              <${Js} game=${e} date=${s} board=${t} record=${o} />
            `:l?i`
                <${Dl} room=${l} />
              `:i`
                <${zp} game=${e} streak=${o?.streak} />
              `}
    </section>
    ${c.filter(u=>u.closed).map(m)}
    ${t&&i`
        <${Hp} game=${e} today=${s} />
      `}
    ${o?.days.length?i`
            <${qp} game=${e} days=${o.days} />
          `:null}
  `}var Dl=({room:{code:e,daily:t,closes:o,closed:n}})=>i`
  <p class="centred">
    <strong>${r("daily.begun",{day:Kt(t??"")})}</strong>
    <small>
      ${n?r("daily.over"):r("daily.deadline",{time:ct(o??"")})}
    </small>
  </p>
  <a class="button ${n?"":"primary"}" href=${w(`/r/${e}`)}>
    ${r(n?"daily.finish_anyway":"daily.go_on")}
  </a>
`;function Fp(e){let t=D("date")??"";return new Date(t).toJSON()?.slice(0,10)===t&&t<e?t:e}function Hp({game:e,today:t}){let o=Fp(t),n=s=>G(`/daily?game=${e}&date=${kr(o,s)}`,{replace:!0});return i`
    <section class="panel">
      <div class="stepper">
        <${F} name="back" label=${r("daily.earlier")} onClick=${()=>n(-1)} />
        <h2>${Kt(o)}</h2>
        <${F}
          name="next"
          label=${r("daily.later")}
          disabled=${o===t}
          onClick=${()=>n(1)}
        />
      </div>
      <${ps} path="/daily/leaderboard?game=${e}&date=${o}" unit=${r("board.score")} />
    </section>
  `}var qp=({game:e,days:t})=>i`
  <section class="panel">
    <h2>${r("daily.yours")}</h2>
    <ul class="rows">
      ${t.map(o=>i`
          <li>
            <a href=${o.rank?w(`/daily?game=${e}&date=${o.date}`):null}>
              <span class="who">
                ${Kt(o.date)}
                <small>${o.rank&&`${r("board.rank")} ${o.rank}`}</small>
              </span>
              <span class="pill">${U(o.score)}</span>
            </a>
          </li>
        `)}
    </ul>
  </section>
`;function zp({game:e,streak:t}){let[o,n]=$(null),s=o??E.value.name,a=y(async()=>{await Fo(s),await ri(e)});return i`
    <form class="unboxed" onSubmit=${j(a)}>
      <${ht} value=${s} onInput=${n} />
      <button class="button primary">${r("daily.play")}</button>
      ${t?i`
              <p class="aside centred">${r("daily.streak",{n:t})}</p>
            `:null}
    </form>
  `}var Gp=5e3,Nl=20,xr=()=>mt.privateOnly?i`
        <${v} title=${r("lobby")} kind="narrow">
          <section class="panel centred">
            <p>${r("lobby.off")}</p>
            <a class="button primary" href=${w("/host")}>${r("host.title")}</a>
          </section>
        <//>
      `:i`
        <${jp} />
      `;function jp(){let e=Lt(`/rooms?limit=${Nl}`,"rooms");N(()=>document.hidden||e.reload(),e.rows.length>Nl?null:Gp);let t=y(async o=>{vt().value.trim()&&await Ot(),G(`/quick?game=${o}`)});return i`
    <${v} title=${r("lobby")} kind="narrow">
      <section class="panel">
        <h2>${r("quick")}</h2>
        <p class="aside roomy">${r("quick.how")}</p>
        <${ht} ...${vt()} />
        <div class="buttons">
          ${dt.map(o=>i`
              <button class="button" onClick=${()=>t(o.id)}>
                <${nt} name="bolt" />
                ${o.title}
              </button>
            `)}
        </div>
      </section>
      <section class="panel">
        <h2>${r("lobby.open")}</h2>
        ${e.data?i`
                <${ni} rooms=${e.rows} />
              `:i`
                <${T} ...${e} />
              `}
        ${e.data&&!e.rows.length&&i`
            <p class="aside">${r("lobby.empty")}</p>
          `}
        <${Mt} more=${e.more} />
        <a class="button" href=${w("/host?public")}>${r("host.title")}</a>
      </section>
    <//>
  `}function Fl({note:e,made:t,setting:o,onOpen:n}){let s=e.better_facts?.[0];return i`
    <button class="verdict" onClick=${n}>
      <${qe} label=${r("review.made")} move=${t} pack=${o.pack} />
      <${qe} label=${r("review.better")} move=${e.better} pack=${o.pack} />
      <span class="why">
        <b>${r("coach.gain",{points:me(e.cost)})}</b>
        ${` ${s?ue(s,o):r(`reason.${e.reason}`)}`}
      </span>
    </button>
  `}function vr({title:e,made:t,better:o,cost:n,view:s,setting:a,children:l,...c}){let{hand:m,table:u=[],builds:p=[],trick:f=[]}=s,h=[...u,...p.flatMap(d=>d.cards),...f.map(({card:d})=>d)];return i`
    <article class="mistake">
      <p><b>${e} · ${r("coach.cost",{points:me(n)})}</b></p>
      <div class="explained">
        <${_n}
          label=${r("coach.hand")}
          cards=${jr(m??[],a.pack)}
          pack=${a.pack}
        />
        ${h.length>0&&i`
            <${_n} label=${r("coach.table")} cards=${h} pack=${a.pack} />
          `}
      </div>
      <${ze}
        label=${r("review.made")}
        move=${t}
        facts=${c.made_facts}
        setting=${a}
      />
      <${ze}
        label=${r("review.better")}
        move=${o}
        facts=${c.better_facts}
        setting=${a}
      />
      <div class="buttons">${l}</div>
    </article>
  `}var _r=({error:e,reload:t})=>i`
  <p>${J(e,"unavailable")?r("coach.busy"):Vt(e)}</p>
  ${!J(e,"no_coach")&&i`
      <button class="button" onClick=${t}>${r("retry")}</button>
    `}
`;function Hl({review:e,notes:t,frames:o,setting:n,path:s,seat:a,onPick:l}){if(e.error)return i`
      <${_r} ...${e} />
    `;if(!e.data)return i`
      <p class="loading" role="status">${r("coach.thinking")}</p>
    `;let c=o.at(-1)?.view.sheet?.points[a];return i`
    ${t.map(({frame:m,...u})=>i`
        <${vr}
          ...${u}
          made=${o[m+1].move}
          view=${o[m].view}
          title=${r("coach.move",{n:m+1})}
          setting=${n}
        >
          <button class="button" onClick=${()=>l(m)}>${r("coach.see")}</button>
          <${Sn}
            kind="primary"
            path=${s}
            seat=${a}
            frame=${m}
            points=${c}
            made=${o[m+1].move}
            better=${u.better}
          />
        <//>
      `)}
    <p class="aside">${r(t.length?"coach.how":"coach.none")}</p>
  `}var Kp=6e3;function ql({summary:e}){let[t,o]=$(e.seat??-1),n=K(e.players).map((s,a)=>({value:a,label:s}));return i`
    <section class="panel match-coach">
      <h2>${r("coach")}</h2>
      ${typeof e.seat!="number"&&i`
          <${P}
            label=${r("review.seat")}
            value=${t}
            choices=${[{value:-1,label:"–"},...n]}
            onChange=${o}
          />
        `}
      ${t>=0&&i`
          <${Vp} key=${t} summary=${e} seat=${t} />
        `}
    </section>
  `}function Vp({summary:e,seat:t}){let{data:o,error:n,reload:s}=_(`/matches/${e.match}/coaching?seat=${t}`,u=>ot("GET",u)),a=st({studied:0,deals:e.points.length});o&&(a.current=o),k(()=>{o&&!o.assessment&&s()},[o]);let l=J(n,"rate_limited");if(N(s,l?Kp:null),n&&!l)return i`
      <${_r} error=${n} reload=${s} />
    `;let{studied:c,deals:m}=a.current;return o?.assessment?i`
    ${m<e.points.length&&i`
        <p class="aside">${r("coach.last_deals",{n:m})}</p>
      `}
    <${Wp} ...${o.assessment} />
    <${Yp} summary=${e} seat=${t} moments=${o.assessment.moments} />
  `:i`
      <label class="studying">
        ${r("coach.studying",{n:c+1,of:m})}
        <progress value=${c} max=${m} />
      </label>
    `}var Sr=e=>e.toLocaleString(gt(),{signDisplay:"exceptZero",maximumFractionDigits:1}).replace("-","−");function Wp({decisions:e,accurate:t,cost:o,lead:n,luck:s,luck_margin:a}){let l=e?t/e:1,c=Math.abs(s)<=a?"even":s>0?"good":"bad",[m,u]=[n,s].map(f=>Math.round(10*f)/10),p={lead:Sr(m),luck:Sr(u),rest:Sr(m-u)};return i`
    <dl class="assessment">
      <dt>
        ${r("coach.accuracy")}
        <strong>${l.toLocaleString(gt(),{style:"percent"})}</strong>
      </dt>
      <dd>
        ${r("coach.accurate",{count:t,of:e})}
        ${o>0&&` ${r("coach.lost",{points:me(o)})}`}
      </dd>
      <dt>
        ${r("coach.luck")}
        <strong>${p.luck}</strong>
      </dt>
      <dd>${r(`luck.${c}`)} ${r("luck.split",p)}</dd>
    </dl>
    <details>
      <summary>${r("coach.method")}</summary>
      <p class="aside">${r("luck.method",{points:me(a)})}</p>
    </details>
  `}function Yp({summary:e,seat:t,moments:o}){let{match:n,game:s,options:a,players:l,points:c}=e,m={game:s,pack:M[s].pack(a),names:K(l)};return i`
    <h3>${r(o.length?"coach.moments":"coach.flawless")}</h3>
    ${o.map(({deal:u,frame:p,...f})=>i`
        <${vr} ...${f} title=${r("deal",{n:u+1})} setting=${m}>
          <a class="button" href=${w(`/m/${n}?deal=${u+1}&seat=${t}&move=${p}`)}>
            ${r("coach.see")}
          </a>
          <${Sn}
            path=${`/matches/${n}/deals/${u}`}
            seat=${t}
            frame=${p}
            points=${c[u][t]}
            made=${f.made}
            better=${f.better}
          />
        <//>
      `)}
  `}var Xp=1500,Jp=150,Qp=3;function Tr(e){let o=`${e.room?`/rooms/${e.room}`:""}/matches/${e.summary.match}/deals/${e.deal}`,n=_(`${o}?seat=${e.seat}`);return n.data?i`
    <${Zp} ...${e} path=${o} frames=${n.data.frames} />
  `:i`
      <${v} title=${r("review")}><${T} ...${n} /><//>
    `}function Zp({summary:e,deal:t,seat:o,room:n,path:s,frames:a}){let l=a.length-1,{position:c,running:m,show:u,step:p,toggle:f}=tf(l),h=(tt,ne,Ur=0)=>`/m/${e.match}?deal=${tt+1}&${n?`room=${n}`:`seat=${ne}`}`+(Ur?`&move=${Ur}`:""),d=n?`/r/${n}`:`/m/${e.match}`;k(()=>{let ne=setTimeout(()=>G(h(t,o,c),{replace:!0}),Jp);return()=>clearTimeout(ne)},[c]);let[g,b]=$(n?"coach":""),[C,L]=$(o===e.seat),q=_(C?`${s}/review?seat=${o}`:null,tt=>ot("GET",tt)),$t=[...q.data?.notes??[]].sort((tt,ne)=>ne.cost-tt.cost).slice(0,Qp);ef(p),Vo(r("review"));let{game:jt,options:bt,players:Nt}=e,{view:eo,events:z,hands:xt}=a[c],It=$t.find(tt=>tt.frame===c),ye={game:jt,options:bt,view:eo,events:z,seat:o,seats:Nt,turn:c,stars:[],play(){},pack:M[jt].pack(bt),names:K(Nt),legal:It?[It.better]:[],advice:It?{move:It.better,reason:It.reason}:null},lc=z.map(tt=>M[jt].tell(tt,ye)).filter(Boolean).join(" "),cc=It?i`
        <${Fl}
          note=${It}
          made=${a[c+1].move}
          setting=${ye}
          onOpen=${()=>b("coach")}
        />
      `:i`
        <p aria-live="polite">${lc||r("review.start")}</p>
      `,mc=i`
    <${F}
      name="back"
      label=${r("previous")}
      aria-disabled=${!c}
      onClick=${()=>p(-1)}
    />
    <${F}
      name=${m?"pause":"play"}
      label=${r("review.run")}
      aria-pressed=${m}
      onClick=${f}
    />
    <${F}
      name="next"
      label=${r("next")}
      onClick=${()=>c<l?p(1):b("sheet")}
    />
  `,uc=i`
    <a class="icon-button" href=${w(d)} aria-label=${r("close")}>
      <${nt} name="close" />
    </a>
    <h1>${r("deal",{n:t+1})}</h1>
    <div class="timeline">
      <input
        type="range"
        min="0"
        max=${l}
        value=${c}
        aria-label=${r("review.move")}
        aria-valuetext=${r("review.position",{n:c,of:l})}
        onInput=${tt=>u(tt.currentTarget.valueAsNumber)}
      />
      ${$t.map(tt=>i`
          <i style=${{"--at":tt.frame/l}} />
        `)}
    </div>
    <${F}
      name="hint"
      label=${r("coach")}
      onClick=${()=>(L(!0),b("coach"))}
    >
      ${$t.length>0&&i`
          <span class="unread" aria-hidden="true">${$t.length}</span>
        `}
    <//>
  `,ws=()=>b(""),pc=t+1<(e.points?.length??0);return i`
    <${Dn} stage=${{...ye,replay:{hands:xt,prompt:cc,action:mc}}} bar=${uc}>
      ${g==="coach"&&i`
          <${x}
            title=${r("coach")}
            onClose=${ws}
            footer=${n&&i`
                <a class="button" href=${w(d)}>${r("coach.to_table")}</a>
              `}
          >
            ${!n&&i`
                <${P}
                  label=${r("review.seat")}
                  value=${o}
                  choices=${ye.names.map((tt,ne)=>({value:ne,label:tt}))}
                  onChange=${tt=>G(h(t,tt,c),{replace:!0})}
                />
              `}
            <${Hl}
              review=${q}
              notes=${It?[It,...$t.filter(tt=>tt!==It)]:$t}
              frames=${a}
              setting=${ye}
              path=${s}
              seat=${o}
              onPick=${tt=>(u(tt),ws())}
            />
          <//>
        `}
      ${g==="sheet"&&i`
          <${x}
            title=${r("deal",{n:t+1})}
            kind="scores"
            onClose=${ws}
            footer=${i`
              <a class="button primary" href=${w(pc?h(t+1,o):d)}>
                ${r("continue")}
              </a>
            `}
          >
            <${ee} stage=${ye} sheet=${eo.sheet} />
          <//>
        `}
    <//>
  `}function tf(e){let t=l=>Math.max(0,Math.min(e,l)),[{position:o,running:n},s]=$({position:t(Math.trunc(Number(D("move")))||0),running:!1});return N(()=>s(l=>({position:t(l.position+1),running:l.position+1<e})),n?Xp:null),{position:o,running:n,show:l=>s({position:t(l),running:!1}),step:l=>s(c=>({position:t(c.position+l),running:!1})),toggle:()=>s({position:o===e?0:o,running:!n})}}function ef(e){k(()=>{let t=o=>{let n={ArrowLeft:-1,ArrowRight:1}[o.key];n&&!o.target.closest("input, dialog")&&e(n)};return addEventListener("keydown",t),()=>removeEventListener("keydown",t)},[])}function of({id:e}){let t=D("room");return i`
    <${t&&D("deal")?nf:sf} id=${e} code=${t} />
  `}function nf({id:e,code:t}){let o=_(`/rooms/${encodeURIComponent(t)}`),n=o.data;if(!n)return i`
      <${v} title=${r("review")}><${T} ...${o} /><//>
    `;let s=Math.max(1,Math.trunc(Number(D("deal")))||1)-1,a=n.seat??0,l=n.seats.map(m=>({...m,away:!1})),c={match:e,game:n.game,options:n.options,players:l,seat:a};return i`
    <${Tr} key=${s} summary=${c} deal=${s} seat=${a} room=${n.code} />
  `}function sf({id:e}){let t=_(`/matches/${e}/summary`),o=t.data;if(!o)return i`
      <${v} title=${r("review")}><${T} ...${t} /><//>
    `;let n=Number(D("deal"))-1;if(!(n in o.points))return i`
      <${rf} summary=${o} />
    `;let s=Number(D("seat")??NaN),a=s in o.players?s:o.seat??0;return i`
    <${Tr} key="${n} ${a}" summary=${o} deal=${n} seat=${a} />
  `}function rf({summary:e}){let{match:t,game:o,options:n,players:s,sealed_until:a}=e,l=_(a?null:`/matches/${t}`).data,c=Uo(()=>l?.deals.every(f=>`${ar(f,M[o],n,s.length)}`==`${f.deck}`)??null,[l]),m=D("room"),u=typeof e.seat=="number",p=!a&&i`
      <${ql} summary=${e} />
    `;return i`
    <${v} title=${Y(e)} kind="narrow">
      <p class="lead">${ct(e.finished)}</p>
      ${m&&i`
          <a class="button" href=${w(`/r/${encodeURIComponent(m)}`)}>${r("coach.to_table")}</a>
        `}
      ${u&&p}
      <section class="panel">
        <h2>${Zt(s,e.seat)}</h2>
        <${bn} players=${s} totals=${e.totals} you=${e.seat} />
        ${n.teams&&i`
            <p class="aside centred">${Ve(e,K(s))}</p>
          `}
        ${!!e.taken_back&&i`
            <p class="aside centred">${r("take_back.count",{n:e.taken_back??0})}</p>
          `}
        <${Kn} summary=${e} />
        <${Tn} verdict=${c} />
      </section>
      ${a?i`
              <p class="panel">
                ${e.daily?r("review.sealed",{time:ct(a)}):r("tournament.sealed")}
              </p>
            `:i`
              ${!u&&p}
              <section class="panel">
                <h2>${r("review")}</h2>
                <ul class="rows">
                  ${e.points.map((f,h)=>i`
                      <li>
                        <a href=${w(`/m/${t}?deal=${h+1}`)}>
                          <span class="who">
                            ${r("deal",{n:h+1})}
                            <small>${wn(s,f.map(Ft))}</small>
                          </span>
                          <${nt} name="next" />
                        </a>
                      </li>
                    `)}
                </ul>
                <${Ee} text=${we(`/m/${t}`)} label=${r("copy.link")} />
                <a
                  class="button"
                  href=${w(`/api/v1/matches/${t}`)}
                  download="sobremesa-${o}-${t}.json"
                >
                  <${nt} name="download" />
                  ${r("review.download")}
                </a>
              </section>
            `}
    <//>
  `}function zl(){let e=_("/me/blocks",n=>et("GET",n)),t=e.data?.blocks??[],o=y(async n=>{await et("DELETE",`/me/blocks/${n}`),e.reload()});return e.error?i`
      <${T} ...${e} />
    `:t.length>0&&i`
      <section class="panel">
        <h2>${r("block.list")}</h2>
        <ul class="rows with-actions">
          ${t.map(n=>i`
              <li key=${n.block}>
                <bdi translate=${!1} class="who">${X(n)}</bdi>
                <button class="button" onClick=${()=>o(n.block)}>${r("unblock")}</button>
              </li>
            `)}
        </ul>
      </section>
    `}function Gl({recoverable:e}){let t=_("/me/devices",c=>et("GET",c)),[o,n]=$(!1),s=t.data?.devices??[],a=y(async({device:c,current:m})=>{let{token:u}=E.value;await et("DELETE",`/me/devices/${c}`),S(r("devices.signed_out")),m?xe(u):t.reload()}),l=s.length===1&&!e;return i`
    <section class="panel">
      <h2>${r("devices")}</h2>
      ${!t.data&&i`
          <${T} ...${t} />
        `}
      <ul class="rows with-actions">
        ${s.map(c=>i`
            <li key=${c.device}>
              <span class="who">
                ${c.label||r("devices.unknown")}
                <small>
                  ${c.current?r("devices.this"):r("devices.seen",{day:Kt(c.seen)})}
                </small>
                <small>
                  ${c.added&&r("devices.added",{time:ct(c.added)})}
                </small>
              </span>
              <${B}
                label=${r("devices.sign_out")}
                warning=${r(l?"devices.sign_out.last":"devices.sign_out.warning")}
                onConfirm=${()=>a(c)}
              />
            </li>
          `)}
      </ul>
      <button class="button" onClick=${()=>n(!0)}>${r("carry")}</button>
      ${o&&i`
          <${x} title=${r("carry")} onClose=${()=>(n(!1),t.reload())}>
            <${En} />
          <//>
        `}
    </section>
  `}function jl(){let e=Lt("/me/matches?limit=8","matches",ft);return i`
    <section class="panel">
      <h2>${r("me.history")}</h2>
      ${e.data===void 0?i`
              <${T} ...${e} />
            `:!e.rows.length&&i`
              <p class="aside">${r("me.none")}</p>
            `}
      <ul class="rows">
        ${e.rows.map(af)}
      </ul>
      <${Mt} more=${e.more} />
    </section>
  `}var af=({match:e,game:t,options:o,players:n,totals:s,seat:a,outcome:l,finished:c,daily:m})=>i`
  <li key=${e}>
    <a href=${w(`/m/${e}`)}>
      <span class="who">
        ${Y({game:t,options:o})}
        <small>${wn(n,s.map(U))}</small>
        <small>
          ${a!==null&&l===n[a].outcome&&n[a].played_on_by?.bot&&r("played_on_by.bot.you")}
        </small>
        <small>${ct(c)}${m&&` · ${r("daily")}`}</small>
        <${Is} change=${a===null?null:n[a].rating_change} />
      </span>
      <${Bs} outcome=${l} />
    </a>
  </li>
`;function Kl({exists:e,onMade:t}){let[o,n]=$(""),[s,a]=$(!1),l=st(null);k(()=>{it.value.hash==="#recovery"&&l.current?.scrollIntoView({block:"center"})},[it.value]);async function c(h){try{await et("PUT","/me/recovery",{code:h})}catch(d){return J(d,"not_found")?(n(""),S(r("recovery.cancelled"))):a(!0)}a(!1),t()}let m=y(async()=>{let h=(await et("POST","/me/recovery/next")).code;n(h),await c(h)}),u=i`
    <p class="secret recovery-code" role="status" translate=${!1}>${o}</p>
    <p>${r("recovery.keep")}</p>
    ${s&&i`
        <p class="down" role="alert">${r("recovery.unconfirmed")}</p>
        <button class="button" onClick=${()=>c(o)}>${r("retry")}</button>
      `}
    <${Ee} text=${o} label=${r("recovery.copy")} />
  `,p=i`
    <p class="aside">${r("recovery.exists")}</p>
    <${B}
      label=${r("recovery.replace")}
      warning=${r("recovery.replace.warning")}
      onConfirm=${m}
    />
  `,f=i`
    <p class="aside">${r("recovery.why")}</p>
    <button class="button" onClick=${m}>${r("recovery.create")}</button>
  `;return i`
    <section class="panel" ref=${l}>
      <h2>${r("recovery")}</h2>
      ${o?u:e?p:f}
    </section>
  `}function fs({provisional:e}){if(!e)return null;let{matches_needed:t,opponents_needed:o}=e,n=[...t?[r("rating.matches_needed",{n:t})]:[],...o?[r("rating.opponents_needed",{n:o})]:[]];return i`
    <p class="aside">${r("rating.needs",{needs:V(n)})}</p>
  `}var Vl=({me:e})=>Object.entries(e.games).map(([t,{played:o,won:n,best_solo:s,rating:a}])=>{let l=e.provisional?.[t],c=[[r("me.played"),o],[r("me.won"),n],[r("me.best"),s],[r(l?"rating.provisional":"rating"),a]];return i`
      <section class="panel">
        <h2>${H(t).title}</h2>
        <dl class="statistics">
          ${c.map(([m,u])=>u!==null&&i`
                <div>
                  <dt>${m}</dt>
                  <dd>${U(u)}</dd>
                </div>
              `)}
        </dl>
        <${fs} provisional=${e.unlisted||mt.privateOnly?void 0:l} />
      </section>
    `});function lf(){let{token:e}=E.value,t=_(e||null,()=>Po());if(so.value==="banned")return i`
      <${cf} />
    `;let o=i`
    <a class="button quiet" href=${w("/recover")}>${r("recover.link")}</a>
  `;return i`
    <${v} title=${r("me.title")} kind="narrow">
      ${!e&&o}
      <section class="panel">
        ${so.value==="name_removed"&&i`
            <p class="down">${r("name_removed")}</p>
          `}
        <${mf} />
        <${uf} saved=${t.data?.face??""} />
      </section>
      ${t.data?i`
              <${pf} key=${e} me=${t.data} />
            `:e&&i`
              <${T} ...${t} />
            `}
      ${e&&o}
    <//>
  `}function cf(){let e=y(async()=>{await et("DELETE","/me"),E.value={...E.value,name:""},S(r("me.erased"))});return i`
    <${v} title=${r("me.title")} kind="narrow">
      <p class="panel centred" role="alert">${r("error.banned")}</p>
      <${B} label=${r("me.erase")} warning=${r("me.erase.banned")} onConfirm=${e} />
    <//>
  `}function mf(){let[e,t]=$(null),o=e??E.value.name,n=y(async()=>{await(E.value.token?Po({name:o}):Fo(o)),t(null),S(r("me.saved"))});return i`
    <form class="inline" onSubmit=${j(n)}>
      <${ht} value=${o} onInput=${t} />
      <button class="button">${r("save")}</button>
    </form>
  `}function uf({saved:e}){let[t,o]=$(null),n=st(Promise.resolve()),s=!!E.value.token;k(()=>{s||o(null)},[s]);function a(l){o(l),n.current=n.current.then(()=>No()).then(()=>Po({face:l})).catch(c=>(o(null),At(c)))}return i`
    <${jo} value=${t??e} onChange=${a} />
  `}function pf({me:e}){let[t,o]=$(!!e.has_recovery_code),n=y(async()=>{let{token:s}=E.value;await et("DELETE","/me"),xe(s),S(r("me.erased")),G("/")});return i`
    <${Vl} me=${e} />
    <${jl} />
    <${Kl} exists=${t} onMade=${()=>o(!0)} />
    <${ca} />
    <${Gl} recoverable=${t} />
    <${zl} />
    <${B} label=${r("me.erase")} warning=${r("me.erase.warning")} onConfirm=${n} />
  `}var ff=4e3,df=2e3,ds=class{socket=I(null);refusal=I(null);botsOfferedAt=0;#t;#e="";#n=0;#o=!1;constructor(t){this.#t=t}join(){return this.#s(),()=>this.#m()}async playBots(){await this.socket.peek()?.send({type:"start"}).catch(t=>{if(t.code!=="wrong_phase")throw t})}async#s(){try{let{code:t}=await ot("POST","/quick-match",{game:this.#t});(t!==this.#e||this.socket.peek()?.ended.peek())&&await this.#a(t),this.refusal.value=null}catch(t){if(!(t instanceof yt))throw t;let o=ci(t);if((!o||!this.#e)&&(this.refusal.value=t),!o)return}this.#r(ff)}#r(t){clearTimeout(this.#n),this.#o||(this.#n=setTimeout(()=>this.#s(),t))}async#a(t){let o=this.#e?await ve(`/rooms/${this.#e}`).catch(()=>null):null;if(o?.phase==="playing"&&o.seat!==null&&this.#l(),this.#o)return;this.socket.peek()?.close();let n=new Je(t,E.peek().token);n.state.subscribe(s=>s&&this.#i(s)),n.open(),this.#e=t,this.socket.value=n}#i({room:t,seat:o,clock_ms:n,watching:s}){if(s==="still_looking")return this.socket.peek()?.close(),this.#r(0);this.botsOfferedAt=performance.now()+(n??0),t.phase==="playing"&&o!==null&&this.#l()}#l(){this.#u()&&(this.socket.peek()?.close(),fe(r("quick.found"),H(this.#t).title),lo.set(this.#e,[]),G(`/r/${this.#e}`,{replace:!0}))}#m(){let t=this.socket.peek();if(!this.#u()||!t)return;let o=()=>t.close();t.send({type:"leave"}).then(o,o),setTimeout(o,df)}#u(){clearTimeout(this.#n);let t=!this.#o;return this.#o=!0,t}};var hf=500;function $f(){let e=H(D("game")),[t,o]=$(!history.state?.searched);k(()=>history.replaceState({...history.state,searched:!0},""),[e.id]);let n=y(async()=>{await Ot(),o(!0)});return mt.privateOnly?i`
      <${xr} />
    `:t&&E.value.name?i`
      <${gf} key=${e.id} game=${e} />
    `:i`
    <${v} title=${r("quick")} kind="narrow">
      <p class="lead">${e.title}</p>
      <form class="panel" onSubmit=${j(n)}>
        <${ht} ...${vt()} />
        <button class="button primary">${r("quick.find")}</button>
      </form>
    <//>
  `}function gf({game:e}){let[t]=$(()=>new ds(e.id));k(()=>t.join(),[]);let o=()=>!t.refusal.peek()&&!t.socket.peek()?.blocked.peek();k(()=>ke(o),[]),An();let[n,s]=[t.socket.value,t.refusal.value],a=n?.state.value?.room;return n?.blocked.value?i`
      <${tn} socket=${n} />
    `:i`
    <${v} title=${r("quick")} kind="narrow">
      <p class="lead">
        ${[e.title,a&&qt(a.options,a.game)].filter(Boolean).join(" · ")}
      </p>
      ${a&&!s?i`
              <${yf} queue=${t} room=${a} />
            `:i`
              <${T} error=${s} />
            `}
    <//>
    ${n&&i`
        <${Zo} socket=${n} />
      `}
  `}function yf({queue:e,room:t}){let[o,n]=$(performance.now());N(()=>n(performance.now()),hf);let s=y(()=>e.playBots()),a=Math.ceil((e.botsOfferedAt-o)/1e3),l=t.seats.map(m=>m?.away?null:m),c=l.filter(Boolean).length;return i`
    <section class="panel centred">
      <div class="searching roomy" aria-hidden="true">
        ${l.map((m,u)=>m?i`
                <${io} who=${m} seat=${u} />
              `:i`
                <span class="avatar vacant" />
              `)}
      </div>
      <h2>${r("quick.looking")}</h2>
      <p role="status">${r("quick.waiting",{n:c,of:t.seats.length})}</p>
      ${a>0?i`
              <p class="aside">${r("quick.bots_in",{n:a})}</p>
            `:i`
              <button class="button primary" onClick=${s}>${r("quick.bots")}</button>
              <p class="aside">${r("quick.unrated")}</p>
            `}
      <a class="button" href=${w("/lobby")}>${r("quick.leave")}</a>
      <${Cn} />
    </section>
  `}function wf(){let e=H(D("game")),t=_("/me",ft).data,o=t?.unlisted?void 0:t?.provisional?.[e.id];return mt.privateOnly?i`
      <${v} title=${r("ratings")} kind="narrow">
        <p class="panel centred">${r("board.off")}</p>
      <//>
    `:i`
    <${v} title=${r("ratings")} kind="narrow">
      <${Jt} among=${dt} game=${e} />
      ${o&&i`
          <section class="panel">
            <h2>${r("rating.yours",{rating:o.rating})}</h2>
            <${fs} provisional=${o} />
          </section>
        `}
      <section class="panel">
        ${t?.unlisted&&i`
            <p>${r("board.unlisted")}</p>
          `}
        <${ps} path="/ratings?game=${e.id}" unit=${r("rating")} />
      </section>
      <p class="aside">${r("ratings.how")}</p>
    <//>
  `}function bf(){let[e,t]=$(""),[o,n]=$(null),s=y(async()=>{n(null);try{await Do("/recoveries",{code:e})}catch(l){return n(l)}S(r("recover.done",{name:E.value.name||r("guest")}));let a=D("room");G(a?`/r/${encodeURIComponent(a)}`:"/",{replace:!0})});return i`
    <${v} title=${r("recover")} kind="narrow">
      <form class="panel" onSubmit=${j(s)}>
        <p class="roomy">${r("recover.how")}</p>
        <${rt}
          label=${r("recovery")}
          class="secret"
          value=${e}
          onInput=${t}
          required
          maxlength="100"
          autocomplete="off"
          autocapitalize="characters"
          autocorrect="off"
          spellcheck=${!1}
        />
        ${o&&i`
            <p class="down" role="alert">
              ${J(o,"unauthorized")?r("recover.wrong"):Vt(o)}
            </p>
          `}
        <${Gs} />
        <button class="button primary">${r("continue")}</button>
      </form>
      <p class="aside centred">${r("recover.no_code")}</p>
    <//>
  `}function kf({id:e}){let t=dt.find(o=>o.id===e);return t?i`
        <${vf} game=${t} />
      `:i`
        <${hi} />
      `}function xf({game:e,preset:t}){let o=y(()=>co(e,"easy",t)),n=Y({game:e.id,options:t.options});return n===e.title?null:i`
    <button class="button" onClick=${o}>${r("play.variant",{game:n})}</button>
  `}function vf({game:e}){let t=y(()=>co(e,"easy"));return i`
    <${v} title=${e.title} kind="narrow">
      <section class="panel">
        <h2>${r("how_to_play")}</h2>
        <${sa} game=${e.id} />
        <${Ke} game=${e.id} />
        <button class="button primary" onClick=${t}>${r("play.easy")}</button>
        ${e.presets.map(o=>i`
            <${xf} game=${e} preset=${o} />
          `)}
      </section>
    <//>
  `}var Er=new WeakMap;function St(e,t){if(t===null)return r("tournament.bot");if(!Er.has(e)){let o=K(e.people);Er.set(e,new Map(e.people.map((n,s)=>[n.person,o[s]])))}return Er.get(e)?.get(t)??r("someone")}var Bt=(e,t)=>V(t.map(o=>St(e,o))),Gt=({people:e,person:t})=>e.find(o=>o.person===t),Dt=({people:e})=>e.filter(({status:t})=>t==="entered"),to=(e,{person:t,entry:o})=>Dt(e).filter(n=>n.entry===o&&n.person!==t).map(n=>n.person),ge=(e,t)=>[...new Set(e.sides)].map(o=>{let n=t.people.filter((a,l)=>e.sides[l]===o),s=n.some(Boolean)||n.length===1?Bt(e,n):"";return{seat:e.sides.indexOf(o),people:n,names:s||r("tournament.bots")}}),hs=({rounds:e,person:t,room:o})=>o?1+(e.at(-1)??[]).findIndex(n=>!n.over&&n.people.includes(t??"")):0,$s=({phase:e,round:t,planned_rounds:o})=>e!=="finished"&&t<o;var Io=(e,t)=>e.toLocaleString(gt(),{maximumFractionDigits:1,...t}).replace("-","−"),Or=e=>Io(e/100,{style:"percent"});function gs({tournament:e,plain:t}){let{by_percentage:o,person:n}=e,s=({wins:a,opponents:l,difference:c})=>[o&&r("tournament.by.wins",{figure:Io(a)}),r("tournament.by.opponents",{figure:Io(l)}),r("tournament.by.difference",{figure:Io(c,{signDisplay:"exceptZero"})})].filter(Boolean).map(m=>`${m}`.replaceAll(" "," ")).join(" · ");return i`
    <section class="panel">
      <h2>
        ${r(e.phase==="finished"?"tournament.standings.final":"tournament.standings")}
      </h2>
      <ol class="tournament-standings">
        ${e.standings.map(a=>i`
            <li class=${W({you:!t&&n&&a.people.includes(n)})}>
              <span class="rank">${a.rank}</span>
              <span class="who">
                ${Bt(e,a.people)}
                <small>${s(a)}</small>
              </span>
              <b>${o?Or(a.score):Io(a.score)}</b>
            </li>
          `)}
      </ol>
      <p class="aside">${r(o?"tournament.order.duplicate":"tournament.order")}</p>
      ${e.duplicate&&!o&&i`
          <p class="aside">${r("tournament.one_table")}</p>
        `}
    </section>
  `}function Wl({tournament:e}){if(!e.rulings.length)return null;function t({kind:o,by:n,round:s,table:a,person:l}){let c=[s&&r("tournament.round",{n:s}),a&&r("tournament.table",{n:a})],m={by:St(e,n),name:St(e,l)};return i`
      <li>
        ${r(`tournament.ruled.${o}`,m)}
        <small>${c.filter(Boolean).join(" · ")}</small>
      </li>
    `}return i`
    <details class="panel">
      <summary>${r("tournament.rulings",{n:e.rulings.length})}</summary>
      <ol class="stack">
        ${e.rulings.map(t).reverse()}
      </ol>
    </details>
  `}function Yl({tournament:e}){let{code:t,person:o,sides:n}=e,s=Number(D("round")),a=e.rounds[s-1]??[],[l,c]=$(0),m=Math.max(0,...a.map(({points:d})=>d?.length??0)),u=Array.from({length:m},(d,g)=>({value:g,label:r("tournament.deal",{n:g+1})})),p=Math.max(0,...a.map(({people:d})=>o?d.indexOf(o):0)),f=a.some(({people:d})=>o&&d.includes(o)),h=(d,g)=>d.points?.[l]&&i`
      <li class=${W({you:o&&d.people.includes(o)})}>
        <header>
          <h3>${r("tournament.table",{n:g+1})}</h3>
          <a href=${w(`/m/${d.match}?deal=${l+1}&seat=${p}`)}>
            ${r("tournament.step")}
          </a>
        </header>
        ${ge(e,d).map(b=>{let C=d.percentages?.[l][b.seat],L=f&&n[b.seat]===n[p];return i`
            <p>
              <span class="who">
                ${b.names}
                ${L&&i`
                    <small>${r("tournament.your_cards")}</small>
                  `}
              </span>
              ${typeof C=="number"&&i`
                  <small>${Or(C)}</small>
                `}
              <b>${U(d.points?.[l][b.seat]??0)}</b>
            </p>
          `})}
      </li>
    `;return i`
    <${v} title=${r("tournament.compare")} kind="narrow tournament">
      <p class="lead"><bdi>${e.name}</bdi></p>
      <section class="panel">
        ${m?i`
                <${P}
                  label=${r("tournament.round",{n:s})}
                  value=${l}
                  choices=${u}
                  onChange=${c}
                />
                <ol class="round-tables">
                  ${a.map(h)}
                </ol>
              `:i`
                <p>${r("error.sealed")}</p>
              `}
      </section>
      <a class="button" href=${w(`/t/${t}`)}>${r("tournament.back")}</a>
    <//>
  `}function Xl(e){let{tournament:t}=e,[o,n]=$(""),s=Gt(t)?.organiser,a=s?t.people.filter(({status:c})=>c!=="out"):Dt(t),l=a.find(({person:c})=>c===o);return a.length?i`
    <details class="panel" open=${!t.round}>
      <summary>${r("tournament.entered",{n:Dt(t).length})}</summary>
      <ul class="rows entrants">
        ${a.map(c=>i`
            <li key=${c.person}>
              <span class="who">
                <bdi>${St(t,c.person)}</bdi>
                <small>${_f(t,c)}</small>
              </span>
              ${s&&i`
                  <${F}
                    name="menu"
                    label=${r("tournament.manage",{name:St(t,c.person)})}
                    onClick=${()=>n(c.person)}
                  />
                `}
            </li>
          `)}
      </ul>
    </details>
    ${l&&i`
        <${Sf} ...${e} entrant=${l} onClose=${()=>n("")} />
      `}
  `:null}function _f(e,t){let o=to(e,t);return[t.organiser&&r("tournament.organiser"),t.status==="waiting"&&r("tournament.waiting"),t.status==="removed"&&r("tournament.removed"),o.length>0&&r("tournament.with",{names:Bt(e,o)})].filter(Boolean).join(" · ")}function Sf({tournament:e,ask:t,entrant:o,onClose:n}){let{person:s,status:a,organiser:l}=o,c=y(async(...d)=>{await t(...d)&&n()}),[m=null]=to(e,o),u=Dt(e).filter(d=>d.person!==s).map(d=>({value:d.person,label:St(e,d.person)}));function p(d){let g=Dt(e).find(C=>C.person===d),b=g?to(e,g).slice(0,e.entry_size-2):[];c("POST","/partners",{people:d?[d,...b,s]:[s]})}let f=(d,g,b)=>i`
    <button class="button" onClick=${()=>c(g,`${b}/${s}`)}>${d}</button>
  `,h=St(e,s);return i`
    <${x} title=${h} onClose=${n}>
      ${a==="entered"&&e.entry_size>1&&e.phase!=="playing"&&i`
          <${P}
            label=${r("tournament.partner")}
            value=${m}
            choices=${[{value:null,label:r("tournament.partner.any")},...u]}
            onChange=${p}
          />
        `}
      ${a!=="entered"&&f(r("tournament.admit",{name:h}),"PUT","/entries")}
      ${l&&i`
          <p>${r("tournament.organiser")}</p>
        `}
      ${!l&&a==="entered"&&f(r("tournament.share"),"PUT","/organisers")}
      ${!l&&a!=="removed"&&f(r("tournament.remove"),"DELETE","/entries")}
    <//>
  `}var Tf=5;function Jl(e){let[t,o]=$(null),[n,s]=$(null),a=st({version:0,token:""}),l=`/tournaments/${e}`;async function c(){let{token:f}=E.peek(),h=a.current.token===f?a.current.version:0;try{let d=await ve(`${l}?seen=${h}`);if(s(null),!d||f!==E.peek().token||d.version<a.current.version)return;a.current={version:d.version,token:f},o(d)}catch(d){s(d)}}async function m(f,h,d){try{return await ot(f,l+h,d),!0}catch(g){let b=g instanceof yt?`tournament.error.${g.code}`:"";if(!Et(b))throw g;return S(r(b)),!1}finally{await c()}}let u=n instanceof yt&&n.code==="not_found";k(()=>{c()},[E.value.token]),Se(c);let p=1e3*(t?.poll_seconds??Tf);return N(()=>document.hidden||c(),u?null:p),{tournament:u?null:t,error:n,reload:c,ask:m}}var Ef=4;function Zl(e){let{tournament:t,ask:o}=e,n=y(o),s=t.people.filter(({status:l})=>l==="waiting"),a={entry:Ql,between:Ql,playing:Of,finished:Af}[t.phase];return i`
    <section class="panel">
      ${$s(t)&&s.map(({person:l})=>i`
            <button
              key=${l}
              class="button"
              onClick=${()=>n("PUT",`/entries/${l}`)}
            >
              ${r("tournament.admit",{name:St(t,l)})}
            </button>
          `)}
      <${a} ...${e} />
    </section>
  `}function Ql({tournament:e,ask:t}){let o=y(t),n=Dt(e).length,s=!e.round&&n<Ef;return i`
    <p class="centred" role="status">
      ${r("tournament.entered",{n})}
      ${s&&i`
          <small>${r("tournament.too_few")}</small>
        `}
    </p>
    <button
      class="button primary"
      aria-disabled=${s}
      onClick=${()=>s||o("POST","/rounds")}
    >
      ${r("tournament.start",{n:e.round+1})}
    </button>
    ${e.round>0&&i`
        <${B}
          label=${r("tournament.finish")}
          warning=${r("tournament.finish.warning")}
          onConfirm=${()=>o("POST","/finish")}
        />
      `}
  `}function Of({tournament:e,ask:t}){let o=y(s=>t("POST",`/rounds/${e.round}/${s}`,{})),n=(e.rounds.at(-1)??[]).filter(s=>!s.over).length;return i`
    <p class="centred" role="status">${r("tournament.playing",{n})}</p>
    <div class="stack">
      <${B}
        label=${r("tournament.start_now")}
        warning=${r("tournament.start_now.warning")}
        onConfirm=${()=>o("start")}
      />
      <${B}
        label=${r("tournament.last_deal")}
        warning=${r("tournament.last_deal.warning")}
        onConfirm=${()=>o("last-deal")}
      />
    </div>
  `}function Af({tournament:e}){let{name:t,game:o,seats:n,options:s,turn_seconds:a,partners:l,duplicate:c}=e,m={name:t,game:o,seats:n,options:s,turn_seconds:a,partners:l,duplicate:c},u=y(()=>dr({...m,rounds:e.planned_rounds}));return i`
    <button class="button primary" onClick=${u}>${r("tournament.again")}</button>
  `}function tc({tournament:e,ask:t,round:o,number:n,onClose:s}){let a=e.rounds[o-1][n-1],l=y(async(p,f,h)=>{await t(p,`/rounds/${o}/${f}`,h)&&s()}),c=(p,f,h)=>i`
    <button class="button" onClick=${()=>l("POST",f,h)}>${p}</button>
  `,m=e.duplicate&&e.phase==="playing"&&!!a.match&&!a.points,u=ge(e,a).filter(({seat:p,people:f})=>f.some(Boolean)&&!a.forfeited?.includes(p));return i`
    <${x} title=${r("tournament.table",{n})} onClose=${s}>
      <p class="aside">${r("tournament.ruling.public")}</p>
      ${!a.over&&c(r("tournament.start_now"),"start",{table:n})}
      ${!a.over&&c(r("tournament.last_deal"),"last-deal",{table:n})}
      <details open=${a.over} hidden=${m}>
        <summary>${r("tournament.correct")}</summary>
        <${Cf}
          tournament=${e}
          table=${a}
          onCorrect=${p=>l("PUT",`tables/${n}/result`,p)}
        />
      </details>
      <details>
        <summary>${r("tournament.forfeit")}</summary>
        <div class="stack">
          ${u.map(({seat:p,names:f})=>i`
              <${B}
                label=${r("tournament.forfeit.by",{names:f})}
                warning=${r("tournament.forfeit.warning")}
                onConfirm=${()=>l("POST",`tables/${n}/forfeit`,{seat:p})}
              />
            `)}
        </div>
      </details>
    <//>
  `}function Cf({tournament:e,table:t,onCorrect:o}){let[n,s]=$(t.points?0:null),[a,l]=$({}),c=n===null?t.totals:t.points?.[n],m=f=>a[f]??`${c?.[f]??""}`,{sides:u}=e,p=u.map(f=>Number(m(u.indexOf(f))));return i`
    <form class="stack" onSubmit=${j(()=>o({totals:p,deal:n}))}>
      ${t.points&&i`
          <${P}
            bare
            label=${r("tournament.deals")}
            value=${n}
            choices=${t.points.map((f,h)=>({value:h,label:r("tournament.deal",{n:h+1})}))}
            onChange=${f=>(s(f),l({}))}
          />
        `}
      ${ge(e,t).map(({seat:f,names:h})=>i`
          <${rt}
            label=${h}
            type="number"
            required
            min="-100000"
            max="100000"
            value=${m(f)}
            onInput=${d=>l({...a,[f]:d})}
          />
        `)}
      <button class="button">${r("tournament.correct.save")}</button>
    </form>
  `}var Bf=3e3;function Ar({code:e,phase:t,round:o},n){let s=n&&t==="playing",{data:a,refresh:l}=_(s?`/tournaments/${e}/progress#${o}`:null);return N(()=>document.hidden||l(),s?Bf:null),a?.tables??[]}function Cr(e){let{tournament:t}=e,[o,n]=$({round:0,during:0}),[s,a]=$(0),l=o.during===t.round?o.round:t.round,c=t.rounds[l-1],m=!!Gt(t)?.organiser,u=Ar(t,m&&l===t.round),p=t.rounds.map((h,d)=>({value:d+1,label:r("tournament.round",{n:d+1})})),f=(h,d)=>i`
    ${h.room&&i`
        <a href=${w(`/r/${h.room}`)}>${r("watch")}</a>
      `}
    ${h.match&&(!t.duplicate||h.points)&&i`
        <a href=${w(`/m/${h.match}`)}>${r("review")}</a>
      `}
    ${m&&i`
        <${F}
          name="menu"
          label=${r("tournament.manage",{name:r("tournament.table",{n:d})})}
          onClick=${()=>a(d)}
        />
      `}
  `;return i`
    <section class="panel">
      ${p.length>1?i`
              <${P}
                bare
                label=${r("tournament.rounds")}
                value=${l}
                choices=${p}
                onChange=${h=>n({round:h,during:t.round})}
              />
            `:i`
              <h2>${p[0].label}</h2>
            `}
      <${Br} tournament=${t} round=${l} progress=${u} tools=${f} />
      ${c.some(h=>h.points)&&i`
          <a class="button" href=${w(`/t/${t.code}?round=${l}`)}>
            ${r("tournament.compare")}
          </a>
        `}
    </section>
    ${c[s-1]&&i`
        <${tc}
          ...${e}
          round=${l}
          number=${s}
          onClose=${()=>a(0)}
        />
      `}
  `}var Br=({tournament:e,round:t,progress:o,tools:n})=>i`
  <ol class="round-tables">
    ${e.rounds[t-1].map((s,a)=>{let l=s.over?void 0:o.find(m=>m.table===a+1),c=n&&e.person&&s.people.includes(e.person);return i`
        <li class=${W({you:c})}>
          <header>
            <h3>
              ${r("tournament.table",{n:a+1})}
              <small>${If(s,l)}</small>
            </h3>
            ${n?.(s,a+1)}
          </header>
          ${ge(e,s).map(({seat:m,names:u})=>i`
              <p>
                <span class="who">${u}</span>
                <b>
                  ${s.forfeited?.includes(m)?r("tournament.forfeited"):s.totals&&U(s.totals[m])}
                </b>
              </p>
            `)}
          ${l&&l.missing.length>0&&i`
              <p class="aside down">
                ${r("tournament.missing",{names:Bt(e,l.missing)})}
              </p>
            `}
        </li>
      `})}
  </ol>
`;function If(e,t){let o=t?.deal===null?r("tournament.not_started"):t?r("tournament.deal",{n:t.deal+1}):r("tournament.in_play");return[!e.over&&o,e.bye&&r("tournament.bye"),e.corrected&&r("tournament.corrected")].filter(Boolean).join(" · ")}function ys({tournament:e}){let{game:t,options:o,duplicate:n,round:s,planned_rounds:a,phase:l}=e,c=[Y(e),qt(n?{...o,target:null}:o,t),n&&r("tournament.duplicate"),l==="entry"&&r("tournament.planned",{n:a}),l==="finished"?r("tournament.over"):s&&r("tournament.round_of",{round:s,n:a})];return i`
    <p class="lead">${c.filter(Boolean).join(" · ")}</p>
  `}function ec({tournament:e}){let{game:t,options:o,sides:n,turn_seconds:s,duplicate:a}=e;return i`
    <details class="panel">
      <summary>${r("tournament.rules")}</summary>
      ${a&&i`
          <p>${r("tournament.duplicate.how")}</p>
        `}
      <${Wt}
        room=${{game:t,options:a?{...o,target:null}:o,seats:n,turn_seconds:s}}
      />
    </details>
  `}var Uf=8e3;function nc({tournament:e}){let{code:t,name:o,round:n}=e,s=_(`/tournaments/${t}/invite`).data,a=Ar(e,!0),l=Dt(e).map(({person:c})=>c);return i`
    <${v} title=${o} kind="projector ${n?"":"entering"}">
      <${ys} tournament=${e} />
      <div class="columns">
        <section class="panel centred">
          ${s&&i`
              <img src=${s.qr} alt=${r("qr")} />
              <p class="address">
                ${s.url.slice(0,-t.length)}
                <b>${t}</b>
              </p>
            `}
        </section>
        <${oc}>
          <section class="panel">
            <h2>
              ${n?r("tournament.round",{n}):r("tournament.entered",{n:l.length})}
            </h2>
            ${n?i`
                    <${Br} tournament=${e} round=${n} progress=${a} />
                  `:i`
                    <p>${Bt(e,l)}</p>
                  `}
          </section>
        <//>
        ${n>0&&i`
            <${oc}><${gs} tournament=${e} plain /><//>
          `}
      </div>
    <//>
  `}function oc({children:e}){let t=st(null);return N(()=>{if(!t.current)return;let{scrollTop:o,clientHeight:n,scrollHeight:s}=t.current,a=o+n>=s-1;t.current.scrollTo({top:a?0:o+.85*n})},Uf),i`
    <div class="turning" tabindex="0" ref=${t}>${e}</div>
  `}var Rf=3,sc=new Set;function Ir(e){sc.has(e)||(sc.add(e),it.peek().pathname!==`/r/${e}`&&Jo(e,[]))}var rc=()=>it.value.pathname.startsWith("/t/")?null:ii();function Lf(){let[e,t]=$(Rf);async function o(){let n=rc()?.code;if(!(!n||document.hidden))try{let s=await ft(`/tournaments/${n}/seat`);if((!s||s.phase==="finished")&&mo(n),!s||it.peek().pathname.startsWith("/t/"))return;t(s.poll_seconds),s.room?Ir(s.room):s.called_off&&it.peek().pathname===`/r/${s.called_off}`&&(G(`/t/${n}`,{replace:!0}),S(r("tournament.called_off")))}catch(s){J(s,"not_found")&&mo(n)}}return Se(o),N(o,rc()?1e3*e:null),null}function ac(e){let{tournament:t,ask:o}=e,n=Gt(t),s=hs(t),a=y(()=>o("DELETE","/entries"));return t.phase==="finished"?null:s?i`
      <section class="panel">
        <button class="button primary" onClick=${()=>Jo(t.room??"",[])}>
          ${r("tournament.go",{n:s})}
        </button>
      </section>
    `:n?.status!=="entered"&&!$s(t)?null:n?.organiser&&n.status==="out"?i`
      <details class="panel">
        <summary>${r("tournament.play_too")}</summary>
        <${ic} ...${e} kind="stack" />
      </details>
    `:!n||n.status==="out"?i`
      <${ic} ...${e} kind="panel" />
    `:i`
    <section class="panel">
      <p class="centred" role="status">${Mf(t,n)}</p>
      ${n.status!=="removed"&&i`
          <${Pe} reason="round" />
          <${B}
            label=${r("tournament.withdraw")}
            warning=${r("tournament.withdraw.warning")}
            onConfirm=${a}
          />
        `}
    </section>
  `}function Mf(e,t){if(t.status==="removed")return r("tournament.error.removed");if(t.status==="waiting")return r("tournament.you.waiting");let o=to(e,t),n=o.length?r("tournament.you.with",{names:Bt(e,o)}):r(e.entry_size>1?"tournament.you.alone":"tournament.you.in");return e.round===e.planned_rounds?r("tournament.you.done"):`${n} ${r("tournament.you.stay")}`}function ic({tournament:e,ask:t,kind:o}){let[n,s]=$(null),a=e.people.filter(({status:u})=>["entered","waiting"].includes(u)),l=a.filter(({entry:u})=>a.filter(p=>p.entry===u).length<e.entry_size).map(({person:u})=>({value:u,label:St(e,u)})),c=l.some(({value:u})=>u===n)?n:null,m=y(async()=>{await Ot(),await t("POST","/entries",{partner:c})});return i`
    <form class=${o} onSubmit=${j(m)}>
      <${ht} ...${vt()} />
      ${l.length>0&&i`
          <${P}
            label=${r("tournament.partner")}
            value=${c}
            choices=${[{value:null,label:r("tournament.partner.any")},...l]}
            onChange=${s}
          />
        `}
      <button class="button ${o==="panel"?"primary":""}">
        ${r(e.round?"tournament.enter.late":"tournament.enter")}
      </button>
    </form>
  `}function Pf({id:e}){let{tournament:t,ask:o,...n}=Jl(e),s=D("projector")!==null,a=t&&!s&&hs(t)?t.room:null;if(k(()=>{a&&Ir(a)},[a]),k(()=>{if(!t)return;let c=Gt(t);(c?.organiser||c?.status==="entered"||c?.status==="waiting")&&t.phase!=="finished"?Qo(t.code,t.name):mo(t.code)},[t]),!t)return i`
      <${v} title="" kind="narrow"><${T} ...${n} /><//>
    `;let l=s?nc:D("round")?Yl:Df;return i`
    <${l} tournament=${t} ask=${o} />
  `}function Df(e){let{tournament:t}=e,{code:o,name:n,phase:s}=t,a=Gt(t)?.organiser,l=a&&s==="entry",[c,m]=$(!1),u=i`
    <${Nf} code=${o} />
  `;return i`
    <${v} title=${n} kind="narrow tournament">
      <${ys} tournament=${t} />
      ${l&&i`
          <section class="panel">
            <h2>${r("tournament.invite")}</h2>
            ${u}
          </section>
        `}
      ${a&&i`
          <${Zl} ...${e} />
        `}
      <${ac} ...${e} />
      ${s==="playing"&&i`
          <${Cr} ...${e} />
        `}
      ${s!=="entry"&&i`
          <${gs} tournament=${t} />
        `}
      ${s!=="entry"&&s!=="playing"&&i`
          <${Cr} ...${e} />
        `}
      <${Wl} tournament=${t} />
      <${ec} tournament=${t} />
      ${s!=="finished"&&i`
          <${Xl} ...${e} />
        `}
      ${!l&&s!=="finished"&&i`
          <details class="panel" onToggle=${()=>m(!0)}>
            <summary>${r("tournament.invite")}</summary>
            ${c&&u}
          </details>
        `}
      ${(a||s!=="entry")&&i`
          <div class="buttons">
            <a class="button quiet" href=${w(`/t/${o}?projector`)}>
              ${r("tournament.projector")}
            </a>
            ${s!=="entry"&&i`
                <a
                  class="button quiet"
                  href=${w(`/api/v1/tournaments/${o}/results.csv`)}
                  download="tournament-${o}.csv"
                >
                  ${r("tournament.csv")}
                </a>
              `}
          </div>
        `}
    <//>
  `}function Nf({code:e}){let t=_(`/tournaments/${e}/invite`);return t.data?i`
        <${Oe} picture=${t.data} />
      `:i`
        <${T} ...${t} />
      `}var hB=()=>i`
  <${Ei}><${Ll} /><//>
`,$B=({code:e})=>i`
  <${Bl} code=${e} frameOf=${Il} />
`;export{Ap as Admin,mm as Carry,Dp as Daily,hB as Host,xr as Lobby,bp as MakeTournament,of as MatchPage,lf as Profile,$f as Quick,wf as Ratings,bf as Recover,$B as Room,kf as Rules,Pf as TournamentPage,Lf as Usher};
