pogo-replay 1
recording rules=1 ticks=250 finish=0 carrots=0 facing=0
identity name=solver_has_no_recoil map=b6655c318d5cf45f tuning=ef1e4f7535ca0326 inputs=f497a26c4f37e02c ode=bb85c73917633a6b
level solver_has_no_recoil.map
mode solver
set gravity 20
set rider_radius 0.35
set rider_height 1.7
set rider_mass 60
set max_speed 60
set charge_time 0.8
set coyote_pre 0.1
set coyote_post 0.1
set bounce_height 0.8
set bounce_speed 5
set power_height 5
set power_speed 9
set penalty_height 0.25
set penalty_speed 2.5
set combo_bonus 0.1
set combo_limit 3
set normal_weight 0.5
set up_weight 0.5
set bounce_max_slope 75
set steer_acceleration 30
set brake_multiplier 1.6
set air_control 0.5
set drag 3
set stop_speed 0.2
set ground_ray 0.1
set eye_height 1.4
set grab_radius 0.5
set grab_distance 3
set hold_distance 1.5
set hold_force 150
set hold_slack 1.5
set release_speed 2
set rest_speed 0.1
set rest_time 0.1
set crush_clearance 0.3
set carrot_radius 0.6
set kill_depth 10
set foot_mass 6
set spring_stiffness 40000
set spring_stroke 0.6
set thrust_limit 30000
set grip 250
set upright_torque 30000

120 plant
100 charge plant
30 move=0,1

entity prop:0 slab
entity prop:1 b0
entity prop:2 b1
entity prop:3 b2
entity prop:4 b3
event 8 plant
event 221 bounce power meter=1
pose rider position 0:0,0,0.65 13:0,0,0.6 220:0,0,0.6 223:0.1,0,0.6 226:0.32,0,0.6 233:0.85,0,1.41 244:1.67,0,2.51 250:2.12,0,3.04
pose rider meter 0:0 120:0 217:1 220:1 221:0
pose rider spring 0:0 136:0.06 221:0.4 224:0.22 226:-0.02 250:0
pose rider standing 0:0 7:0 8:1 220:1 221:0
pose prop:0 position 0:0,0,0.5
pose prop:1 position 0:1,1,0.2
pose prop:2 position 0:1,-1,0.2
pose prop:3 position 0:-1,1,0.2
pose prop:4 position 0:-1,-1,0.2
pose prop:0 turn 0:1,0,0,0
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:1,0,0,0
pose prop:3 turn 0:1,0,0,0
pose prop:4 turn 0:1,0,0,0
check all 0 +NBKRCo&!.Cs.%iCymRZmpy%*Bd&ZOqkYQevI.X$V@z$&.r-w%xl;O$NFpYmBnedj!k*.mTV*OghXArg/WC*$+JW**ASFGxZFoT%vG%MEbk.+eMtOYF.Lbss
check all 40 ;@@AWcxrfH@kKnZM/.Zdk-hvAQaLKfGkUfyNO@jjlHocxKBVKOSzHrPaWaAB%MwqsYW%MlTqQSjXcjDMlf+Ykzdce?bcJg;oTTa&aqB&!;RRTyLKoJ-*VfxU
check all 80 VAEnGuPLgpkvHvcFsapqyRB+-+*hACsR!OgLca/;csunnNCI@&bCyLD+PZRa.*lQ@+bihMRNduxim+Ts*Zf@j-.mbeLTmoDkD?DFtOHDpzTozN@&@EMAtJoj
check all 120 FW-Mr*C&GdAUftQvrXLMV-qckKgDx?XlO++FR;Jn@bXaPLtrudnO/TkCTK+z+sQ/O!E;GTgj.tRdzjbuPzyY+WzNe$ODZ&ODaLmxlBLLTm-cz&ZiEhf*JjM+
check all 160 !@lLOKUXv$LTdLxHoPz-xd@TvHucKlXP&XizPD?MLp!nqcSwyZdXpCWO.Xiv;NoT%HN!?@Mb?dg-iHDjlSNa%;bJmMCk@-SLNGci%jOJvwmhp;.u&w/!!lda
check all 200 urktNhVfJNlaGWWq!UXTjlEuEjSTxroPHRa-lvxQSQEgDy?WMSFyfJdLDLOa.LaDLQ&WEV?dldF!FVv$lvAm@BfZOyC&W@h@RuNrMKjJKi;y*N?RAi@RZjHy
check all 240 v.lcXIaTi&;Yfx%Ac+voOaufmGFTdObRJ
check input 0 qbM118Ip98z
check rider 0 aZ1@*mDiXEu*eNxaFLPvGuiqXejsF-vaYNHmqNpaGJtJANBO;1uz1Cxg;tUZM@E%Q+eTLw?rET!pGjCE-nXZMvRZqJFQWqBNP!Y1r@+ygbAZEiuhZGa.XtKS
check rider 120 /Tj+?eS?aNBNdcCRoTc$OnftlwZJ*Z/MltZygKlC?KM@wDt1%@FLG%&F-;eD/Emtn1TW+NUSfVZR-XmGrxXEdeYqebn1z$rWJzQcqfWEMW*YkTvGPKT&OU@?
check rider 240 or/H.1O$L!w
check timing 0 b7&FVqkuaLmuhREN$NkXLp@JXlgHWeiK+%KSARf;$-pT.S!Hk/unN&zhf%DnjTtVUvAR/p+vCDsapSFoMn?cYVTzsolUIW&SW&XLvbFuZM;ad$xig/x.MVXk
check timing 126 A;OpD+ewq;k%uxl1NFi&iQ$@1!uH@d1.tovJVRkzYLXDMGOMTNjtFJt$+-r@%.a+TquMKrb/P1BMI@.zInxLhArxyHPFUQ;o
check grabber 0 A
check race 0 R
check prop:0 0 VTz%-c;%sHXL?o+cik/t1+zQUhj;-Z@OBvkyTd1zi+-BA1QSXpDklb?FtClhk$Pu+feqbNWL@!UJTHIfTIJyw/?&qwJjchEFfb/cv*!&PSd@CyO%CY.zM?Kv
check prop:0 120 EpVsIWHsIB.YplIR1F;@KPVfVj*NLd%jUShMR.wmwiR&cTt.Opv@XeGeWzyXhCV.k$SrLfZ$sxKU.rlrRsD.QV?d1UGPHcBQ.vmCmgveIg*;F+&;HIYL$j
check prop:1 0 v;FZGTx/nNYjcZO@/VYrvjrzhI*-mF1fN%ORWgV1NZe-Ot.%/DsY1efDTf$dv%.znBsB.FoyjqvNgEr.LxTr-fNaca&jh;ykERhkxqyLsESHlFLo1DzFPcIl
check prop:1 120 bC+CYinGrwETNYl?uwNIUX/LypXCh%DE&cI;HhAl*F*.Lcdh1HWB&OzaKwIhJT*RcmOqNtw$/oZfj$zboJZ;&.HgPCsMFKVCxtAfBVT$rVWcwF!?wln&+?
check prop:2 0 QYUsEN*IGt.YUJ/NlgvrpP&E*fiNEjFbVeHgrVBbfeFxamo%&.P1%qZIheU%wm/OREZ+zhs%.Dl*qQLk*x%&Gk%@OTeSnHrhMnB%OWB;HPAhry*pwa$zq$oc
check prop:2 120 VzLtaZ?o*ACbW;yt*LoASGWkiAoUgjStbDEiZtEK!tAQ/xRYSt;pjJqHp$Pfc?h/$fNrlwa+N-oanRlsyER?u$wnzMhRapWZT*aewDacou$+R%sfi+hDZe
check prop:3 0 fxFziCONfA-OC/fjSaHVyOI&FY$wY;b1?x1?B@XaR+!?;IvJzkFj*NeOjrRxPxI/b!;FlgKvSv-RkafQGzMBUQo-FAcCU?JpQCyOG@Lu*noCspbBikREZgX*
check prop:3 120 .mTL!j%YyQcURlUVS&ylKYGntGRNnDFn-O;g&@zl+p!warsbErSjM&FG@gKH+Xa@hxPVu1O/&mRiwTX%kxqY@gxFtwvemb.HQomgau.;WS?s*W&@ZMnCNt
check prop:4 0 Z@dywLHdXKNVI*EYW+QZuxYZ/e.TC*okCOF@%VNGbVp.hHqCtotwMTYkNWY!c1YhSZ.KMfNJsJZyhkzJA;T@SPFBntM;tGRsm-AC-jR1EG!/dFJVF%qEze%N
check prop:4 120 PX&a$kdnRNy.WeaKoMQqaqFk&*r.j+L;-hYAVtyu@rl+J!BI!D@Alhi1DnlT-KCTSIpk;KvEln?@uNM+Bz.oQeFXJQ%tTaNKWFq!@cDzniTpZ$svA?Mu/v
end 9e560ef4c012f94f
